import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArrivalRoom } from '@contract/api/arrival';
import { type Instant, MINUTE_MS } from '@contract/dates';
import { Callout } from '@/components/callout';
import { Problem } from '@/components/problem';
import { type Texts, useT } from '@/i18n/translate';
import { useDutyPhone } from '@/lib/duty-phone';
import { useIdlePace } from '@/lib/idle-pace';
import { useSecondsLeft } from '@/lib/server-time';

const TEXTS = {
  called: { ru: 'Администратор вызван', en: 'Reception has been called' },
  soon: { ru: 'Всё, что вы ввели и оплатили, сохранено.', en: 'Everything you have entered or paid is saved.' },
  ifNobody: {
    ru: 'Если на ресепшене никого нет, позвоните нам: {phone}',
    en: 'If nobody is at reception, ring us on {phone}',
  },
  ring: {
    ru: 'На ресепшене пока не отвечают. Позвоните нам: {phone}',
    en: 'Reception has not answered yet. Ring us on {phone}',
  },
  declined: {
    ru: 'Администратор не смог подтвердить документ. Подойдите, пожалуйста, на ресепшен с оригиналом.',
    en: 'The document could not be confirmed. Please bring the original to reception.',
  },
} satisfies Texts;

/** Non-breaking spaces keep the number on one line of a narrow screen. */
const useUnbrokenPhone = (): string | undefined => useDutyPhone()?.replaceAll(' ', '\u00a0');

function Waiting({ since }: { since: Instant }): ReactNode {
  const [t, phone] = [useT(), useUnbrokenPhone()];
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
  const [t, phone] = [useT(), useUnbrokenPhone()];
  if (request?.is_declined) return <Problem>{t(TEXTS.declined)}</Problem>;
  if (!request?.since) return null;
  if (!isParting) return <Waiting since={request.since} />;
  return (
    <Callout icon={BellRing} title={t(TEXTS.called)}>
      {phone && t(TEXTS.ifNobody, { phone })}
    </Callout>
  );
}
