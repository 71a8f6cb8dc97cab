import { Alert } from '@mantine/core';
import { Clock, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Day } from '@contract/dates';
import { paymentWords } from '@contract/statement';
import { Panel } from '@/components/page';
import { OrderForGuestButton } from '@/entities/orders/order-for-guest-button';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { ACTION_NAMES } from './action-names';
import styles from './booking.module.css';
import { MoreMenu } from './more-menu';
import { RoomRow } from './room-row';
import { roomsFor, roomsOf } from './rooms';
import type { PanelProps } from './use-command';

const TEXTS = {
  title: { ru: 'Проживание', en: 'The stay' },
  arrival: { ru: 'Заезд', en: 'Arrival' },
  departure: { ru: 'Выезд', en: 'Departure' },
  length: { ru: 'Срок', en: 'Length' },
  payment: { ru: 'Оплата', en: 'Payment' },
  from: { ru: 'с {time}', en: 'from {time}' },
  expected: { ru: 'приедет к {time}', en: 'expected at {time}' },
  until: { ru: 'до {time}', en: 'by {time}' },
  left: { ru: 'фактически {day}', en: 'left on {day}' },
  now: { ru: 'сразу после брони', en: 'at once' },
  all: { ru: 'Для всех номеров', en: 'For all rooms' },
  wishes: { ru: 'Пожелания гостя', en: 'Special requests' },
  held: {
    ru: 'Номер удерживается до {time}, пока гость платит.',
    en: 'The room is held until {time} while the guest pays.',
  },
  pending: {
    ru: 'Гость меняет бронь на {dates}. Изменение вступит в силу после доплаты {sum}, ждём до {time}.',
    en: 'The guest is changing to {dates}. It takes effect once {sum} is paid, by {time}.',
  },
} satisfies Texts;

export function StayPanel({ page, onOpen }: PanelProps): ReactNode {
  const { booking, left_on } = page;
  const t = useT();
  const format = useFormat();
  const { start, finish, arrival_time, hold_until, pending_change: pending } = booking;
  const dayOf = (day: Day): string => format.day(day, { weekday: 'short', day: 'numeric', month: 'long' });
  const payment = paymentWords(booking);
  const isAwaited = booking.status === 'held' || booking.status === 'confirmed';
  const facts = [
    [
      TEXTS.arrival,
      dayOf(start),
      arrival_time && isAwaited
        ? t(TEXTS.expected, { time: arrival_time })
        : t(booking.walk_in ? TEXTS.now : TEXTS.from, { time: booking.check_in }),
    ],
    [
      TEXTS.departure,
      dayOf(finish),
      left_on && left_on !== finish
        ? t(TEXTS.left, { day: format.day(left_on) })
        : t(TEXTS.until, { time: booking.check_out }),
    ],
    [TEXTS.length, format.count('nights', booking.nights), null],
    ...(payment ? ([[TEXTS.payment, t(payment), null]] as const) : []),
  ] as const;
  const forAll = (['dates', 'times', 'undo_check_in'] as const)
    .filter((name) => roomsFor(page, name === 'undo_check_in' ? name : 'extend').length > 1)
    .map((name) => ({ label: t(ACTION_NAMES[name]), run: () => onOpen(name) }));
  const actions = (
    <>
      <OrderForGuestButton page={page} />
      <MoreMenu label={t(TEXTS.all)} items={forAll} />
    </>
  );
  return (
    <Panel title={t(TEXTS.title)} actions={actions}>
      <dl className={styles.dates}>
        {facts.map(([label, value, hint]) => (
          <div key={label.en}>
            <dt>{t(label)}</dt>
            <dd>
              <strong>{value}</strong> {hint}
            </dd>
          </div>
        ))}
      </dl>
      {roomsOf(page).map((room) => (
        <RoomRow key={room.position} room={room} page={page} onOpen={onOpen} />
      ))}
      {booking.wishes && (
        <Alert role="note" icon={<MessageSquareText />} title={t(TEXTS.wishes)} className={styles.typed}>
          {booking.wishes}
        </Alert>
      )}
      {hold_until !== null && (
        <Alert color="yellow" icon={<Clock />}>
          {t(TEXTS.held, { time: format.time(hold_until) })}
        </Alert>
      )}
      {pending && (
        <Alert color="yellow" icon={<Clock />}>
          {t(TEXTS.pending, {
            dates: format.dayRange(pending.price.start, pending.price.finish),
            sum: format.money(pending.amount),
            time: format.time(pending.hold_until),
          })}
        </Alert>
      )}
    </Panel>
  );
}
