import { Button } from '@mantine/core';
import { Info, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Booking, BookingStatus } from '@contract/api/bookings';
import type { PricedRoom } from '@contract/api/itinerary';
import type { Day } from '@contract/dates';
import type { Text } from '@contract/language';
import { Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { TermsNote } from '@/entities/prices/terms-note';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useRoomWords } from './room-words';
import styles from './trip.module.css';

const TEXTS = {
  arrival: { ru: 'Заезд', en: 'Check-in' },
  departure: { ru: 'Выезд', en: 'Check-out' },
  from: { ru: '{weekday}, с\u00a0{time}', en: '{weekday}, from\u00a0{time}' },
  now: { ru: 'можно сейчас', en: 'now' },
  weekday: { ru: '{weekday}', en: '{weekday}' },
  until: { ru: '{weekday}, до\u00a0{time}', en: '{weekday}, by\u00a0{time}' },
  area: { ru: '{area, number} м²', en: '{area, number} m²' },
  includes: { ru: 'В цену входит: {list}', en: 'Included: {list}' },
  atSite: {
    ru: 'Изменить или отменить бронь можно там, где вы её оформили: {site}. Поможет и администратор.',
    en: 'To change or cancel this booking, go to {site}, where you made it. Reception can help too.',
  },
  elsewhere: {
    ru: 'Изменить или отменить бронь можно там, где вы её оформили, или через администратора.',
    en: 'To change or cancel this booking, go to where you made it, or ask reception.',
  },
  booked: {
    ru: 'Бронь была оформлена на {dates} ({nights}).',
    en: 'The booking was for {dates} ({nights}).',
  },
  cancelRoom: { ru: 'Отменить этот номер', en: 'Cancel this room' },
} satisfies Texts;

const ENDINGS: Partial<Record<BookingStatus, Text>> = {
  cancelled: {
    ru: 'Бронирование отменено, номер за вами больше не числится.',
    en: 'This booking has been cancelled, and the room released.',
  },
  expired: {
    ru: 'Время на оплату истекло, и резерв снят. Если деньги всё же дойдут, мы восстановим бронь или вернём их.',
    en: 'The time to pay has run out, so we have released the room. If your payment still reaches us, we will reinstate the booking or refund you.',
  },
  no_show: {
    ru: 'Вы не заехали в срок, и бронь снята.',
    en: 'As you did not check in, the room was released.',
  },
};

export function StayPanel({ booking, showsKey }: { booking: Booking; showsKey: boolean }): ReactNode {
  const [t, format, hotel] = [useT(), useFormat(), useHotel()];
  const isAwaited = booking.status === 'held' || booking.status === 'confirmed';
  const arrivalHint = !booking.walk_in ? TEXTS.from : isAwaited ? TEXTS.now : TEXTS.weekday;
  const { start, finish, nights } = booking.stayed ?? booking;
  const ending = ENDINGS[booking.status];
  const site = booking.managed_elsewhere?.site;
  const end = (label: Text, hint: Text, day: Day, time: string): ReactNode => (
    <p>
      <small>{t(label)}</small>
      <strong>
        {format.day(day, {
          day: 'numeric',
          month: 'long',
          year: day.slice(0, 4) === hotel.today.slice(0, 4) ? undefined : 'numeric',
        })}
      </strong>
      <small>{t(hint, { weekday: format.day(day, { weekday: 'long' }), time })}</small>
    </p>
  );
  return (
    <Panel>
      <div className={styles.dates}>
        {end(TEXTS.arrival, arrivalHint, start, booking.check_in)}
        <span>{format.count('nights', nights)}</span>
        {end(TEXTS.departure, booking.stayed ? TEXTS.weekday : TEXTS.until, finish, booking.check_out)}
      </div>
      {booking.stayed && (
        <p className={styles.callout}>
          <Info />
          {t(TEXTS.booked, {
            dates: format.dayRange(booking.start, booking.finish),
            nights: format.count('nights', booking.nights),
          })}
        </p>
      )}
      {showsKey && booking.status === 'confirmed' && (
        <p className={styles.callout}>
          <KeyRound />
          {hotel.key_pickup}
        </p>
      )}
      {booking.managed_elsewhere && booking.status === 'confirmed' && (
        <p className={styles.callout}>
          <Info /> {site ? t(TEXTS.atSite, { site }) : t(TEXTS.elsewhere)}
        </p>
      )}
      {ending && (
        <p className={styles.callout}>
          <Info />
          {t(ending)}
        </p>
      )}
    </Panel>
  );
}

interface RoomPanelProps {
  room: PricedRoom;
  showsTerms: boolean;
  onCancel?: () => void;
}

export function RoomPanel({ room, showsTerms, onCancel }: RoomPanelProps): ReactNode {
  const t = useT();
  const words = useRoomWords();
  return (
    <section className={styles.room} aria-label={room.category_name}>
      <Picture src={room.photo} />
      <div>
        <h2>
          {room.category_name}
          {room.area !== null && <small> {t(TEXTS.area, { area: room.area })}</small>}
        </h2>
        <p>
          {words.guests(room)} · {words.options(room)}
        </p>
        {room.includes.length > 0 && (
          <p className={styles.fine}>{t(TEXTS.includes, { list: room.includes.join(' · ') })}</p>
        )}
        {showsTerms && <TermsNote terms={room.terms} />}
        {onCancel && (
          <Button variant="light" color="red" className={styles.ownWidth} onClick={onCancel}>
            {t(TEXTS.cancelRoom)}
          </Button>
        )}
      </div>
    </section>
  );
}
