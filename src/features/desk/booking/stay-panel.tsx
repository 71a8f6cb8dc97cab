import { Alert } from '@mantine/core';
import { Clock, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { PricedRoom } from '@contract/api/itinerary';
import type { Day } from '@contract/dates';
import { paymentWords } from '@contract/statement';
import { Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { STATUSES } from '@/entities/desk/status-badge';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import styles from './booking.module.css';

const TEXTS = {
  title: { ru: 'Проживание', en: 'The stay' },
  arrival: { ru: 'Заезд', en: 'Arrival' },
  departure: { ru: 'Выезд', en: 'Departure' },
  length: { ru: 'Срок', en: 'Length' },
  from: { ru: 'с {time}', en: 'from {time}' },
  expected: { ru: 'приедет к {time}', en: 'expected at {time}' },
  until: { ru: 'до {time}', en: 'by {time}' },
  left: { ru: 'фактически {day}', en: 'left on {day}' },
  now: { ru: 'сразу после брони', en: 'at once' },
  extraBeds: { ru: 'доп. кроватей: {n}', en: 'extra beds: {n}' },
  cots: { ru: 'детских кроваток: {n}', en: 'cots: {n}' },
  ages: { ru: '{children} (возраст: {ages})', en: '{children} (aged {ages})' },
  door: { ru: 'Номер', en: 'Room' },
  wishes: { ru: 'Пожелания гостя', en: "The guest's wishes" },
  held: {
    ru: 'Номер удерживается до {time}, пока гость платит.',
    en: 'The room is held until {time} while the guest pays.',
  },
  pending: {
    ru: 'Гость меняет бронь на {dates}. Изменение вступит в силу после доплаты {sum}, ждём до {time}.',
    en: 'The guest is changing to {dates}. It takes effect once {sum} is paid, by {time}.',
  },
} satisfies Texts;

/** A room's own status and dates are shown only where they are not the booking's. */
function SoldRoom({ room, page: { booking, stays } }: { room: PricedRoom; page: DeskBooking }): ReactNode {
  const stay = stays.find(({ position }) => position === room.position);
  const t = useT();
  const format = useFormat();
  const facts = [
    stay && stay.status !== booking.status && t(STATUSES[stay.status].name),
    stay &&
      (stay.start !== booking.start || stay.finish !== booking.finish) &&
      format.dayRange(stay.start, stay.finish),
    format.count('adults', room.adults),
    room.children.length > 0 &&
      t(TEXTS.ages, { children: format.count('children', room.children.length), ages: room.children.join(', ') }),
    room.tariff_name,
    room.meal_name,
    room.bed_name,
    room.extra_beds > 0 && t(TEXTS.extraBeds, { n: room.extra_beds }),
    room.cots > 0 && t(TEXTS.cots, { n: room.cots }),
  ];
  return (
    <div className={styles.room}>
      <Picture src={room.photo} className={styles.photo} />
      <p>
        <strong>{room.category_name}</strong>
        {facts.filter(Boolean).join(' · ')}
      </p>
      {stay?.door && (
        <p className={styles.door}>
          <small>{t(TEXTS.door)}</small> {stay.door}
        </p>
      )}
    </div>
  );
}

export function StayPanel({ page }: { page: DeskBooking }): ReactNode {
  const { booking, left_on } = page;
  const t = useT();
  const format = useFormat();
  const { start, finish, arrival_time, hold_until, pending_change: pending } = booking;
  const dayOf = (day: Day): string => format.day(day, { weekday: 'short', day: 'numeric', month: 'long' });
  const payment = paymentWords(booking);
  const facts = [
    [
      TEXTS.arrival,
      dayOf(start),
      arrival_time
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
    [TEXTS.length, format.count('nights', booking.nights), payment && t(payment)],
  ] as const;
  return (
    <Panel title={t(TEXTS.title)}>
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
      {booking.rooms.map((room) => (
        <SoldRoom key={room.position} room={room} page={page} />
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
