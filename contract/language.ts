export const LANGUAGES = ['ru', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];
export const DEFAULT_LANGUAGE: Language = 'ru';

/** A text in every language. Leaving one out fails the type check. */
export type Text = Readonly<Record<Language, string>>;

export const LANGUAGE_IDS: Record<Language, number> = { ru: 1, en: 2 };
export const LOCALES: Record<Language, string> = { ru: 'ru-RU', en: 'en-GB' };

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

const PLURAL_RULES = { ru: new Intl.PluralRules(LOCALES.ru), en: new Intl.PluralRules(LOCALES.en) };

/** The form of a word that goes with `count`. Screens use ICU messages instead. */
export function plural(
  count: number,
  language: Language,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): string {
  return forms[PLURAL_RULES[language].select(count)] ?? forms.other;
}
