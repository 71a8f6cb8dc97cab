import type { HTMLAttributes } from 'react';
import { filterName } from '@contract/names';
import { formatPhone, parsePhoneInput } from '@contract/phone';

export type KeyboardLayout = 'text' | 'name' | 'latin' | 'email' | 'phone' | 'digits' | 'decimal';

interface InputKind {
  keyboard: KeyboardLayout;
  inputMode: HTMLAttributes<HTMLElement>['inputMode'];
  /** The specification's key filters live here, because the on-screen keyboard presses no keys. */
  parse: (typed: string) => string;
  format?: (value: string) => string;
}

const asTyped = (typed: string): string => typed;
const withoutSpaces = (typed: string): string => typed.replace(/\s/g, '');

export const INPUT_KINDS = {
  text: { keyboard: 'text', inputMode: 'text', parse: asTyped },
  name: { keyboard: 'name', inputMode: 'text', parse: filterName },
  email: { keyboard: 'email', inputMode: 'email', parse: withoutSpaces },
  phone: { keyboard: 'phone', inputMode: 'tel', parse: parsePhoneInput, format: formatPhone },
  digits: { keyboard: 'digits', inputMode: 'numeric', parse: (typed) => typed.replace(/\D/g, '') },
  /** Its value is the digits of dd/MM/yyyy. */
  date: {
    keyboard: 'digits',
    inputMode: 'numeric',
    parse: (typed) => typed.replace(/\D/g, '').slice(0, 8),
    format: (digits) => [digits.slice(0, 2), digits.slice(2, 4), digits.slice(4)].filter(Boolean).join('/'),
  },
  decimal: { keyboard: 'decimal', inputMode: 'decimal', parse: (typed) => typed.replace(/[^\d.,]/g, '') },
  /** A login or a promo code. */
  code: { keyboard: 'latin', inputMode: 'text', parse: withoutSpaces },
  password: { keyboard: 'latin', inputMode: 'text', parse: asTyped },
} satisfies Record<string, InputKind>;

export type Kind = keyof typeof INPUT_KINDS;
export const kindOf = (kind: Kind): InputKind => INPUT_KINDS[kind];

/** Where the caret belongs in `shown`, if `kept` of the characters that `parse` keeps stood after it. */
export function caretBefore(shown: string, kept: number, isKept: (character: string) => boolean): number {
  let caret = shown.length;
  for (let left = kept; caret > 0 && (left > 0 || !isKept(shown.charAt(caret - 1))); caret -= 1) {
    if (isKept(shown.charAt(caret - 1))) left -= 1;
  }
  return caret;
}
