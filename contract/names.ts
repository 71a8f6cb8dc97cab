const NOT_IN_A_NAME = /[^\p{L}\p{M} '’.-]/gu;

/** Drops digits and symbols. Letters of every alphabet stay, and so do the marks in O’Neil and Ёлкина-Королёва. */
export function filterName(typed: string): string {
  return typed.replace(NOT_IN_A_NAME, '');
}

export function isName(text: string): boolean {
  return /\p{L}/u.test(text) && filterName(text) === text;
}

/** The form in which text is compared and searched: letter case, spacing and е or ё make no difference. */
export function foldText(text: string): string {
  return text.normalize('NFC').toLowerCase().replaceAll('ё', 'е').replace(/\s+/g, ' ').trim();
}

export const fullName = ({ surname, name }: { surname: string; name: string }): string => `${surname} ${name}`.trim();
