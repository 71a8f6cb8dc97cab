import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArrivalRoom } from '@contract/api/arrival';
import { type Instant, MINUTE_MS } from '@contract/dates';
import { formatPhone } from '@contract/phone';
import { Callout } from '@/components/callout';
import { Problem } from '@/components/problem';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel, useSecondsLeft } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';

const TEXTS = {
  called: { ru: 'Администратор вызван', en: 'Reception has been called' },
  soon: { ru: 'Всё, что вы ввели и оплатили, сохранено.', en: 'All that you have typed and paid is saved.' },
  ring: {
    ru: 'На стойке пока не отвечают. Позвоните нам: {phone}',
    en: 'The desk has not answered yet. Ring us on {phone}',
  },
  declined: {
    ru: 'Администратор не смог подтвердить документ. Подойдите, пожалуйста, на стойку с оригиналом.',
    en: 'Reception could not confirm the document. Please bring the original to the desk.',
  },
} satisfies Texts;

function Waiting({ since }: { since: Instant }): ReactNode {
  const [t, { duty_phone }] = [useT(), useHotel()];
  const isUnanswered = useSecondsLeft(since + MINUTE_MS) === 0;
  useIdlePace('patient');
  return (
    <Callout icon={BellRing} title={t(TEXTS.called)}>
      {isUnanswered && duty_phone ? t(TEXTS.ring, { phone: formatPhone(duty_phone) }) : t(TEXTS.soon)}
    </Callout>
  );
}

/** How a guest's request to reception stands. */
export function DeskCalled({ request }: Pick<ArrivalRoom, 'request'>): ReactNode {
  const t = useT();
  if (request?.is_declined) return <Problem>{t(TEXTS.declined)}</Problem>;
  return request?.since ? <Waiting since={request.since} /> : null;
}
