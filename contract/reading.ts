import type { Text } from './language';

/** What a typed text was taken to mean, or why it was not taken. */
export type Reading<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Text };

export const refused = (ru: string, en: string): { problem: Text } => ({ problem: { ru, en } });

/** Undoes what copying adds: invisible marks, wide digits, and the many kinds of space and dash. */
export function plainText(typed: string): string {
  return typed
    .replace(/\p{Cf}/gu, '')
    .replace(/[０-９＋]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s/g, ' ');
}
