import { observer } from 'mobx-react-lite';
import { type ReactNode, useMemo } from 'react';
import { createIntl, createIntlCache, FormattedMessage, type IntlShape, RawIntlProvider, useIntl } from 'react-intl';
import { type Language, LOCALES, type Text } from '@contract/language';
import { ui } from '@/lib/ui';

/** Texts stand beside the component that shows them, as ICU messages: `const TEXTS = { … } satisfies Texts`. */
export type Texts = Record<string, Text>;
export type Translate = (text: Text, values?: Record<string, string | number>) => string;

const cache = createIntlCache();
const intlFor = (language: Language): IntlShape =>
  createIntl({ locale: LOCALES[language], defaultLocale: LOCALES[language] }, cache);
const INTLS: Record<Language, IntlShape> = { ru: intlFor('ru'), en: intlFor('en') };

const languageOf = (intl: IntlShape): Language => (intl.locale === LOCALES.ru ? 'ru' : 'en');

export function translatorFor(language: Language): Translate {
  return (text, values) =>
    values
      ? INTLS[language].formatMessage({ id: text[language], defaultMessage: text[language] }, values)
      : text[language];
}

export const WithLanguage = observer(function WithLanguage({ children }: { children: ReactNode }): ReactNode {
  return <RawIntlProvider value={INTLS[ui.language]}>{children}</RawIntlProvider>;
});

export function useLanguage(): Language {
  return languageOf(useIntl());
}

export function useT(): Translate {
  const language = useLanguage();
  return useMemo(() => translatorFor(language), [language]);
}

interface RichProps {
  text: Text;
  values: Record<string, ReactNode | ((inside: ReactNode[]) => ReactNode)>;
}

/** A text whose values or `<tags>` are elements. */
export function Rich({ text, values }: RichProps): ReactNode {
  const message = text[useLanguage()];
  return <FormattedMessage id={message} defaultMessage={message} values={values} />;
}
