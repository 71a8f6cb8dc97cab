import type { HTMLAttributes } from 'react';
import { filterName } from '@contract/names';

export type KeyboardLayout =
  'text' | 'name' | 'latin' | 'email' | 'phone' | 'digits' | 'decimal' | 'date' | 'serial' | 'passport' | 'certificate';

interface InputKind {
  keyboard: KeyboardLayout;
  inputMode: HTMLAttributes<HTMLElement>['inputMode'];
  /** The specification's key filters live here, because the on-screen keyboard presses no keys. */
  parse: (typed: string) => string;
}

const asTyped = (typed: string): string => typed;
const withoutSpaces = (typed: string): string => typed.replace(/[\s\p{Cf}]/gu, '');

export const INPUT_KINDS = {
  text: { keyboard: 'text', inputMode: 'text', parse: asTyped },
  name: { keyboard: 'name', inputMode: 'text', parse: filterName },
  email: { keyboard: 'email', inputMode: 'email', parse: withoutSpaces },

  digits: { keyboard: 'digits', inputMode: 'numeric', parse: (typed) => typed.replace(/\D/g, '') },
  /** Digits with a rare Latin letter, as in a KPP. */
  serial: { keyboard: 'serial', inputMode: 'text', parse: (typed) => withoutSpaces(typed).toUpperCase() },
  /** A foreign passport's or a visa's number: Latin capitals and digits. */
  passport: { keyboard: 'passport', inputMode: 'text', parse: (typed) => typed.toUpperCase() },
  /** A birth certificate's: a Roman numeral, Cyrillic capitals and digits. */
  certificate: { keyboard: 'certificate', inputMode: 'text', parse: (typed) => typed.toUpperCase() },
  // These kinds filter no characters, because `ReadBox` parses the whole text.
  phone: { keyboard: 'phone', inputMode: 'tel', parse: asTyped },
  date: { keyboard: 'date', inputMode: 'decimal', parse: asTyped },
  money: { keyboard: 'decimal', inputMode: 'decimal', parse: asTyped },
  points: { keyboard: 'digits', inputMode: 'numeric', parse: asTyped },
  /** A login or a promo code. */
  code: { keyboard: 'latin', inputMode: 'text', parse: withoutSpaces },
  password: { keyboard: 'latin', inputMode: 'text', parse: asTyped },
} satisfies Record<string, InputKind>;

export type Kind = keyof typeof INPUT_KINDS;
export const kindOf = (kind: Kind): InputKind => INPUT_KINDS[kind];
