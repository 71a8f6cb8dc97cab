import { Button } from '@mantine/core';
import { CircleCheck, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Booking } from '@contract/api/bookings';
import { OwnBooking } from '@/entities/booking-view/own-booking';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useIdlePace } from '@/lib/idle-pace';
import { checkInPath } from '@/lib/paths';
import { isKiosk, platform } from '@/lib/platform';
import { useUser } from '@/lib/user';
import styles from './booking.module.css';

const TEXTS = {
  checkIn: { ru: 'Заселиться сейчас', en: 'Check in now' },
  booked: { ru: 'Номер забронирован', en: 'Your room is booked' },
  number: { ru: 'Бронь № {number}.', en: 'Booking no. {number}.' },
  myBookings: { ru: 'Мои бронирования', en: 'My bookings' },
} satisfies Texts;

/** It shows a guest's details to the lobby, so it leads with Finish and the kiosk waits only briefly. */
function Booked({ booking }: { booking: Booking }): ReactNode {
  const t = useT();
  const user = useUser();
  const { key_pickup, features, today } = useHotel();
  const checksInNow = isKiosk && features.includes('self-check-in') && booking.start <= today;
  useIdlePace('brief');
  return (
    <div className={styles.done}>
      <CircleCheck />
      <div>
        <h1>{t(TEXTS.booked)}</h1>
        <p>
          <strong>{t(TEXTS.number, { number: booking.number_booking })}</strong> {!checksInNow && key_pickup}{' '}
        </p>{' '}
      </div>
      {checksInNow && (
        <Button
          component={Link}
          to={checkInPath(booking.number_booking)}
          size="xl"
          variant="default"
          leftSection={<KeyRound />}
        >
          {t(TEXTS.checkIn)}
        </Button>
      )}
      {isKiosk ? (
        <Button size="xl" variant="default" onClick={() => platform.endVisit()}>
          {t(COMMON.finish)}
        </Button>
      ) : (
        <Button component={Link} to={user ? '/profile/index' : '/noregprofile'} size="lg" variant="default">
          {t(TEXTS.myBookings)}
        </Button>
      )}
    </div>
  );
}

export function Confirmation({ number }: { number: string }): ReactNode {
  return (
    <OwnBooking
      number={number}
      banner={(booking) =>
        booking.status === 'confirmed' && !booking.pending_change ? <Booked booking={booking} /> : null
      }
    />
  );
}
