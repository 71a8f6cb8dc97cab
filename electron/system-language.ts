import { DEFAULT_LANGUAGE, isLanguage, type Language } from '@contract/language';

/** The first of the system's languages that Foyer speaks. One who reads neither is likelier to manage English. */
export function languageAmong(preferred: string[]): Language {
  const named = preferred.flatMap((tag) => /^[a-z]{2,3}(?![a-z])/.exec(tag)?.[0] ?? []);
  return named.find(isLanguage) ?? (named.length > 0 ? 'en' : DEFAULT_LANGUAGE);
}
