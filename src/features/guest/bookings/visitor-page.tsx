import { Button } from '@mantine/core';
import { ChevronRight, Luggage, Unlink } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { Booking } from '@contract/api/bookings';
import { CALL_FEATURE } from '@contract/sign-in';
import { Page, Panel } from '@/components/page';
import { Picture } from '@/components/picture';
import { Empty, Loaded, Loading } from '@/components/states';
import { OwnBooking } from '@/entities/booking-view/own-booking';
import { StatusBadge } from '@/entities/booking-view/trip-status';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk } from '@/lib/platform';
import { ASK_ONCE, useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import styles from './visitor-page.module.css';

const TEXTS = {
  title: { ru: 'Мои бронирования', en: 'My bookings' },
  none: { ru: 'Здесь пока нет бронирований', en: 'There are no bookings here yet' },
  noneHint: {
    ru: 'Если вы уже бронировали, откройте ссылку из письма или войдите по номеру телефона.',
    en: 'If you have booked before, open the link in your email or sign in with your phone.',
  },
  book: { ru: 'Забронировать номер', en: 'Book a room' },
  number: { ru: '№ {number}', en: 'No. {number}' },
  cannotOpen: { ru: 'Не получилось открыть бронь', en: 'The booking could not be opened' },
  keep: { ru: 'Все поездки — в одном профиле', en: 'Keep every trip in one profile' },
  keptADay: {
    ru: 'Этот список хранится сутки и только на этом устройстве.',
    en: 'This list is kept for a day, on this device only.',
  },
  keptAVisit: {
    ru: 'Когда вы уйдёте, терминал забудет этот список, а брони останутся в силе.',
    en: 'When you leave, the terminal forgets this list. Your bookings still stand.',
  },
  keepHint: {
    ru: 'Войдите с телефоном из брони, и она останется в вашем профиле.',
    en: 'Sign in with the phone number on the booking to keep it in your profile.',
  },
} satisfies Texts;

/** Trades a link's or a QR code's token for the booking, and takes the token out of the address. */
function Opening({ by, token }: { by: 'link' | 'qr'; token: string }): ReactNode {
  const t = useT();
  const [, setQuery] = useSearchParams();
  const { data, error } = useApi('POST /booking/open', { by, token }, ASK_ONCE);
  const number = data?.number_booking;
  useEffect(() => {
    if (number) setQuery({ number }, { replace: true });
  }, [number, setQuery]);
  if (!error) return <Loading />;
  return (
    <Page title={t(TEXTS.title)} narrow>
      <Empty icon={Unlink} title={t(TEXTS.cannotOpen)} hint={error.message}>
        <Button component={Link} to="/noregprofile" replace>
          {t(TEXTS.title)}
        </Button>
      </Empty>
    </Page>
  );
}

function BookingLink({ booking }: { booking: Booking }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { number_booking: number, rooms } = booking;
  const { start, finish } = booking.stayed ?? booking;
  return (
    <Link to={`/noregprofile?number=${number}`} className={styles.bookingLink}>
      <Picture src={rooms[0]?.photo} ratio="4 / 3" />
      <span>
        <StatusBadge status={booking.status} />
        <strong>{format.dayRange(start, finish)}</strong>
        {rooms.map((room) => room.category_name).join(', ')}
        <small>
          {t(TEXTS.number, { number })} · {format.money(booking.total)}
        </small>
      </span>
      <ChevronRight />
    </Link>
  );
}

function BookingList(): ReactNode {
  const t = useT();
  const { features } = useHotel();
  const maySignIn = useUser() === null && features.includes(CALL_FEATURE);
  const reply = useApi('GET /booking/list', undefined, { live: 'booking' });
  const book = (
    <Button component={Link} to="/booking/index">
      {t(TEXTS.book)}
    </Button>
  );
  const none = (
    <Empty icon={Luggage} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)}>
      {book}
    </Empty>
  );
  return (
    <Page title={t(TEXTS.title)} actions={Boolean(reply.data?.length) && book} narrow>
      <Loaded reply={reply} empty={none}>
        {(bookings) => bookings.map((booking) => <BookingLink key={booking.number_booking} booking={booking} />)}
      </Loaded>
      {maySignIn && (
        <Panel title={t(TEXTS.keep)}>
          <p className={styles.muted}>
            {t(isKiosk ? TEXTS.keptAVisit : TEXTS.keptADay)} {t(TEXTS.keepHint)}
          </p>
          <Button component={Link} to="/login" variant="light" className={styles.ownWidth}>
            {t(COMMON.signIn)}
          </Button>
        </Panel>
      )}
    </Page>
  );
}

/** A visitor's own bookings, and where the mailed link and the QR code land. */
export function VisitorPage(): ReactNode {
  const [query] = useSearchParams();
  const by = query.has('qr') ? 'qr' : 'link';
  const [token, number] = [query.get(by), query.get('number')];
  if (token) return <Opening by={by} token={token} />;
  return number ? <OwnBooking number={number} /> : <BookingList />;
}
