import { createIntl, createIntlCache, type IntlShape } from 'react-intl';
import { type Language, LOCALES, type Text } from '@contract/language';

export type Translate = (text: Text, values?: Record<string, string | number>) => string;

const cache = createIntlCache();
const intlFor = (language: Language): IntlShape =>
  createIntl({ locale: LOCALES[language], defaultLocale: LOCALES[language] }, cache);
export const INTLS: Record<Language, IntlShape> = { ru: intlFor('ru'), en: intlFor('en') };

/** For texts that are put together outside a component. */
export function translatorFor(language: Language): Translate {
  return (text, values) =>
    values
      ? INTLS[language].formatMessage({ id: text[language], defaultMessage: text[language] }, values)
      : text[language];
}
