/** A login begins with a letter, which tells it from a guest's phone. */
export const LOGIN_PATTERN = /^\p{Ll}[\p{Ll}\d._@-]{0,63}$/u;
export const LOGIN_RULE = 'a login of small letters, digits, dots and dashes that begins with a letter';

export function foldLogin(typed: string): string {
  return typed.normalize('NFC').trim().toLowerCase();
}
