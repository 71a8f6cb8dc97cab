import type { Setting, SettingGroup } from '@contract/hotel-document';
import { type Kopecks, toKopecks } from '@contract/money';
import { mediaPath } from '@contract/pictures';
import { fillIn } from '@contract/placeholders';
import { asString, stepsOf, textIn, valueAt } from '@contract/setting-paths';
import { useLanguage } from '@/i18n/translate';
import { useEditor } from './editor';

// A draft is read leniently, since its fields may be empty or half typed.

const UNTITLED = { ru: 'Название', en: 'Name' };

/** What a preview draws: the hotel, or one item of a list. */
export interface Shown {
  group: SettingGroup;
}

export const numberOf = (value: Setting): number | null => (typeof value === 'number' ? value : null);
export const sumOf = (value: Setting): Kopecks => toKopecks(numberOf(value) ?? 0);
export const pictureOf = (value: Setting): string | null => mediaPath(asString(value));

/** A group's texts in the preview's language. */
export function useTexts(group: SettingGroup): {
  text: (key: string) => string;
  name: string;
  markdown: (key: string) => string;
} {
  const [language, { hotel }] = [useLanguage(), useEditor()];
  const text = (key: string): string => textIn(valueAt(group, stepsOf(key)), language);
  return {
    text,
    name: text('name') || text('title') || UNTITLED[language],
    markdown: (key) => fillIn(text(key), hotel, language),
  };
}
