import { observer } from 'mobx-react-lite';
import { type ReactNode, useMemo } from 'react';
import { FormattedMessage, type IntlShape, RawIntlProvider, useIntl } from 'react-intl';
import { type Language, LOCALES, type Text } from '@contract/language';
import { ui } from '@/lib/ui';
import { INTLS, type Translate, translatorFor } from './translator';

/** Texts stand beside the component that shows them, as ICU messages: `const TEXTS = { … } satisfies Texts`. */
export type Texts = Record<string, Text>;
export type { Translate };

const languageOf = (intl: IntlShape): Language => (intl.locale === LOCALES.ru ? 'ru' : 'en');

/** Shows a part of a page in a language of its own. */
export function InLanguage({ language, children }: { language: Language; children: ReactNode }): ReactNode {
  return <RawIntlProvider value={INTLS[language]}>{children}</RawIntlProvider>;
}

export const WithLanguage = observer(function WithLanguage({ children }: { children: ReactNode }): ReactNode {
  return <InLanguage language={ui.language}>{children}</InLanguage>;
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
