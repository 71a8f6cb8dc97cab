import type { Language } from './language';

/** ISO 3166 alpha-2 codes. */
export const COUNTRIES: readonly string[] = ['RU', 'BY', 'DE'];

export function countryName(code: string, language: Language): string {
  return new Intl.DisplayNames(language, { type: 'region' }).of(code) ?? code;
}
