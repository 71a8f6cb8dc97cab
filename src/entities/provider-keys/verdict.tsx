import { CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Output } from '@contract/api';
import { Callout } from '@/components/callout';
import { Problem } from '@/components/problem';
import { type Texts, useT } from '@/i18n/translate';

const TEXTS = {
  works: { ru: 'Ключи работают', en: 'The keys work' },
  untried: { ru: 'Ключи на месте', en: 'The keys are in place' },
  refused: {
    ru: 'Сервис не принял эти ключи. Скопируйте их ещё раз, целиком',
    en: 'The provider refused these keys. Copy them again, in full',
  },
  away: {
    ru: 'Сервис не ответил, и проверить ключи не удалось',
    en: 'The provider did not answer, so the keys could not be tested',
  },
} satisfies Texts;

export type Tried = Output<'POST /desk/providers/try'>;

export const hasFailed = ({ outcome }: Tried): boolean => outcome === 'refused' || outcome === 'away';

export function Verdict({ tried }: { tried: Tried }): ReactNode {
  const t = useT();
  const title = t(TEXTS[tried.outcome]);
  if (hasFailed(tried)) return <Problem>{[title, ...tried.notes].join('. ')}</Problem>;
  return (
    <Callout icon={tried.outcome === 'works' ? CircleCheck : Info} title={title}>
      {tried.notes.join('. ')}
    </Callout>
  );
}
