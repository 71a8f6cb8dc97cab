import { CircleCheck, CircleSlash, Hourglass, Timer } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { AmountDue, PayableKind } from '@contract/api/payments';
import { formatSeconds, type Instant } from '@contract/dates';
import { Empty, Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useIdlePace } from '@/lib/idle-pace';
import { useSecondsLeft } from '@/lib/server-time';
import { useApi } from '@/lib/use-api';
import { PayAtHotel } from './pay-at-hotel';
import styles from './pay-panel.module.css';
import { PayWays } from './pay-ways';
import { MONEY_TOPICS, POLL_MS, type Subject } from './use-payment';

const TEXTS = {
  due: { ru: 'К оплате', en: 'To pay' },
  prepayment: { ru: 'Предоплата', en: 'To pay in advance' },
  rest: { ru: 'Остальные {sum} — в отеле', en: 'The other {sum} at the hotel' },
  held: { ru: 'Номер за вами ещё', en: 'Room held for' },
  paid: { ru: 'Оплачено', en: 'Paid' },
  paidHint: { ru: 'Спасибо, деньги получены.', en: 'Thank you, your payment has been received.' },
  expired: { ru: 'Время на оплату истекло', en: 'The time to pay has run out' },
  expiredHint: {
    ru: 'Резерв снят. Если вы всё же заплатили, мы восстановим его или вернём деньги и напишем вам на почту.',
    en: 'We could not hold the booking any longer. If you did pay, we will reinstate it or refund you, and let you know by email.',
  },
  confirmed: { ru: 'Номер забронирован', en: 'Your room is booked' },
  confirmedHint: { ru: 'Оплатите на ресепшене при заселении.', en: 'Pay at reception when you arrive.' },
  closed: { ru: 'Оплата больше не нужна', en: 'Payment is no longer needed' },
  closedHint: {
    ru: 'То, за что вы собирались заплатить, отменено.',
    en: 'The booking or order has been cancelled.',
  },
} satisfies Texts;

const HURRY_SECONDS = 5 * 60;

interface Readings {
  first: AmountDue;
  last: AmountDue;
}

/** A change that lapses also leaves nothing due, so only money that has arrived counts as paid. */
function outcomeOf({ first, last }: Readings): 'due' | 'paid' | 'confirmed' | 'expired' | 'closed' {
  if (last.state !== 'open') return last.state;
  if (first.can_pay_at_hotel && last.hold_until === null && last.due > 0) return 'confirmed';
  if (first.hold_until !== null && last.hold_until === null) return last.paid > first.paid ? 'paid' : 'expired';
  return last.due === 0 ? 'paid' : 'due';
}

function Countdown({ until }: { until: Instant }): ReactNode {
  const t = useT();
  const seconds = useSecondsLeft(until);
  return (
    <p role="timer" className={styles.countdown} data-hurry={seconds < HURRY_SECONDS || undefined}>
      <Timer />
      {t(TEXTS.held)} <b>{formatSeconds(seconds)}</b>
    </p>
  );
}

function Paying({ subject, due }: { subject: Subject; due: AmountDue }): ReactNode {
  const t = useT();
  const format = useFormat();
  useIdlePace('paying');
  return (
    <div className={styles.panel}>
      <div className={styles.head}>
        <p className={styles.sum}>
          {t(due.rest ? TEXTS.prepayment : TEXTS.due)} <b>{format.money(due.due)}</b>
          {due.rest && t(TEXTS.rest, { sum: format.money(due.rest) })}
        </p>
        {due.hold_until !== null && <Countdown until={due.hold_until} />}
      </div>
      <PayWays subject={subject} due={due} />
      {due.can_pay_at_hotel && <PayAtHotel number={subject.number} due={due} />}
    </div>
  );
}

export interface PayPanelProps {
  kind: PayableKind;
  number: string;
  /** Leaves out what a company or a travel site owes. */
  isOwnShare?: boolean;
  /** Also when the guest has chosen to pay at the hotel instead. */
  onPaid?: () => void;
  onExpired?: () => void;
}

/** Takes what is due for a booking, its pending change or an order. It has no frame: put it in a panel or a dialog. */
export function PayPanel({ kind, number, isOwnShare, onPaid, onExpired }: PayPanelProps): ReactNode {
  const t = useT();
  const subject = { kind, number, own_share: isOwnShare };
  // The cache may still say "paid" from an earlier payment, so only replies to this panel are believed.
  const [readings, setReadings] = useState<Readings>();
  const outcome = readings && outcomeOf(readings);
  const reply = useApi('POST /payment/due', subject, {
    live: MONEY_TOPICS,
    refreshInterval: outcome === 'paid' || outcome === 'closed' ? 0 : 2 * POLL_MS,
    quiet: true,
    onSuccess: (last) => setReadings((earlier) => ({ first: earlier?.first ?? last, last })),
  });

  const report = useEffectEvent(() => (outcome === 'expired' ? onExpired?.() : onPaid?.()));
  useEffect(() => {
    if (outcome === 'paid' || outcome === 'confirmed' || outcome === 'expired') report();
  }, [outcome]);

  if (outcome === undefined || outcome === 'due')
    return (
      <Loaded reply={{ ...reply, data: readings?.last }}>{(due) => <Paying subject={subject} due={due} />}</Loaded>
    );
  const icon = { paid: CircleCheck, confirmed: CircleCheck, expired: Hourglass, closed: CircleSlash }[outcome];
  return (
    <div role="alert">
      <Empty icon={icon} title={t(TEXTS[outcome])} hint={t(TEXTS[`${outcome}Hint`])} />
    </div>
  );
}
