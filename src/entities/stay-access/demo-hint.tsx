import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Callout } from '@/components/callout';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Демо: {surname}, бронь {number}', en: 'Demo: {surname}, booking {number}' },
  hint: {
    ru: 'Эта выдуманная гостья приезжает сегодня. Фамилию можно набрать и латиницей, а паспортные данные — придумать.',
    en: 'This made-up guest arrives today. Type her surname in either alphabet (Gosteva will do), and invent her passport.',
  },
} satisfies Texts;

export function DemoHint(): ReactNode {
  const t = useT();
  const { data } = useApi('POST /sandbox/arrival', useHotel().sandbox ? undefined : null, { quiet: true });
  if (!data) return null;
  return (
    <Callout icon={Sparkles} title={t(TEXTS.title, { surname: data.surname, number: data.number_booking })}>
      {t(TEXTS.hint)}
    </Callout>
  );
}
