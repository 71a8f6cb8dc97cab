import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArrivalRoom } from '@contract/api/arrival';
import { type Instant, MINUTE_MS } from '@contract/dates';
import { Callout } from '@/components/callout';
import { Problem } from '@/components/problem';
import { type Texts, useT } from '@/i18n/translate';
import { useDutyPhone } from '@/lib/duty-phone';
import { useSecondsLeft } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';

const TEXTS = {
  called: { ru: 'Администратор вызван', en: 'Reception has been called' },
  soon: { ru: 'Всё, что вы ввели и оплатили, сохранено.', en: 'Everything you have entered or paid is saved.' },
  ifNobody: {
    ru: 'Если на стойке никого нет, позвоните нам: {phone}',
    en: 'If nobody is at the desk, ring us on {phone}',
  },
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
  const [t, phone] = [useT(), useDutyPhone()];
  const isUnanswered = useSecondsLeft(since + MINUTE_MS) === 0;
  useIdlePace('patient');
  return (
    <Callout icon={BellRing} title={t(TEXTS.called)}>
      {isUnanswered && phone ? t(TEXTS.ring, { phone }) : t(TEXTS.soon)}
    </Callout>
  );
}

interface DeskCalledProps extends Pick<ArrivalRoom, 'request'> {
  /** The guest walks away from here. The kiosk must not wait with their stay open, so the number is given at once. */
  isParting?: boolean;
}

/** How a guest's request to reception stands. */
export function DeskCalled({ request, isParting }: DeskCalledProps): ReactNode {
  const [t, phone] = [useT(), useDutyPhone()];
  if (request?.is_declined) return <Problem>{t(TEXTS.declined)}</Problem>;
  if (!request?.since) return null;
  if (!isParting) return <Waiting since={request.since} />;
  return (
    <Callout icon={BellRing} title={t(TEXTS.called)}>
      {phone && t(TEXTS.ifNobody, { phone })}
    </Callout>
  );
}
