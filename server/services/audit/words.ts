import type { Language, Text } from '@contract/language';

export type Words<Facts> = (facts: Facts, language: Language) => Text;

/** `write` is called for one language at a time, so only that half of its text has to be right. */
export const says = <Facts>(write: Words<Facts>): Words<Facts> => write;

export const fixed =
  (ru: string, en: string): Words<Record<string, never>> =>
  () => ({ ru, en });

export const same = (text: string): Text => ({ ru: text, en: text });
