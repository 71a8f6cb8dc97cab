import { plainText } from './reading';

const NOT_IN_A_NAME = /[^\p{L}\p{M} '’.-]/gu;

/** A long dash is a hyphen, and whatever stands in for an apostrophe is one. */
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

export const fullName = ({ surname, name }: { surname: string; name: string }): string => `${surname} ${name}`.trim();
