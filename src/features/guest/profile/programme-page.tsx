import type { ReactNode } from 'react';
import type { Language } from '@contract/language';
import { Page } from '@/components/page';
import { Loaded } from '@/components/states';
import { ProgrammeTerms } from '@/entities/account/programme-terms';
import { type Texts, useLanguage } from '@/i18n/translate';
import { translatorFor } from '@/i18n/translator';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Клуб гостей', en: 'Guest club' },
  lead: {
    ru: 'Чем чаще вы у нас бываете, тем больше возвращается баллами. Участие бесплатное.',
    en: 'The more you stay, the more points you earn. Membership is free.',
  },
} satisfies Texts;

function ProgrammeIn({ language }: { language: Language }): ReactNode {
  const t = translatorFor(language);
  const reply = useApi('GET /loyalty/programme');
  return (
    <div lang={language}>
      <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
        <Loaded reply={reply}>{(programme) => <ProgrammeTerms programme={programme} t={t} />}</Loaded>
      </Page>
    </div>
  );
}

/** The menu leads here in both languages, so this address follows the interface. */
export function ProgrammePage(): ReactNode {
  return <ProgrammeIn language={useLanguage()} />;
}

export function EnglishProgrammePage(): ReactNode {
  return <ProgrammeIn language="en" />;
}
