import { plainText } from './reading';

const NOT_IN_A_NAME = /[^\p{L}\p{M} '’.-]/gu;

/** Turns long dashes into hyphens, and every look-alike of an apostrophe into a real one. */
const plainName = (typed: string): string => plainText(typed).replace(/[`´‘]/g, '’');

/** Drops digits and symbols. Letters of every alphabet stay, and so do the marks in O’Neil and Ёлкина-Королёва. */
export function filterName(typed: string): string {
  return plainName(typed).replace(NOT_IN_A_NAME, '');
}

export function isName(text: string): boolean {
  return /\p{L}/u.test(text) && filterName(text) === plainName(text);
}

/** A name as it is stored. */
export const cleanName = (typed: string): string => plainName(typed).trim();

/** The form in which text is compared and searched: letter case, spacing, dashes and е or ё make no difference. */
export function foldText(text: string): string {
  return plainText(text).normalize('NFC').toLowerCase().replaceAll('ё', 'е').replace(/ +/g, ' ').trim();
}

const CYRILLIC_TWINS = 'АВЕКМНОРСТХ';
const LATIN_TWINS = 'ABEKMHOPCTX';

/** Replaces each Cyrillic capital with the Latin one that looks the same, so that the keyboard's layout does not matter. */
export const inLatinTwins = (capitals: string): string =>
  capitals.replace(/[А-Я]/g, (letter) => LATIN_TWINS[CYRILLIC_TWINS.indexOf(letter)] ?? letter);

export const fullName = ({ surname, name }: { surname: string; name: string }): string => `${surname} ${name}`.trim();
