import type { Text } from './language';

/** A login begins with a letter, which tells it from a guest's phone. */
export const LOGIN_PATTERN = /^\p{Ll}[\p{Ll}\d._@-]{0,63}$/u;
export const LOGIN_RULE = 'a login of small letters, digits, dots and dashes that begins with a letter';

export const LOGIN_PROBLEM: Text = {
  ru: 'Логин начинается с буквы; дальше можно буквы, цифры, точку и дефис',
  en: 'A login begins with a letter, and may go on with letters, digits, dots and dashes',
};

export function foldLogin(typed: string): string {
  return typed.normalize('NFC').trim().toLowerCase();
}

export const STAFF_ROLES = ['reception', 'admin', 'housekeeping'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

export const PASSWORD_LENGTHS = { min: 10, max: 200 };

// No 0, o, 1, l or i: the password is read aloud, or copied from paper.
const PASSWORD_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

export function randomPassword(): string {
  const randomValues = crypto.getRandomValues(new Uint32Array(16));
  const letters = Array.from(randomValues, (value) => PASSWORD_LETTERS[value % PASSWORD_LETTERS.length]).join('');
  return letters.replace(/(.{4})(?=.)/g, '$1-');
}
