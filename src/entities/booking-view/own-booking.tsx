import { Button } from '@mantine/core';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { Booking } from '@contract/api/bookings';
import { Page } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { useT, type Texts } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { BookingView } from './booking-view';

const TEXTS = {
  title: { ru: 'Бронирование', en: 'Booking' },
  missing: { ru: 'Бронирование не найдено', en: 'We could not find this booking' },
  missingHint: {
    ru: 'Откройте его по ссылке из письма или войдите с телефоном, который указали при бронировании.',
    en: 'Use the link in your email, or sign in with the phone number you booked with.',
  },
  myBookings: { ru: 'Мои бронирования', en: 'My bookings' },
} satisfies Texts;

interface OwnBookingProps {
  number: string;
  /** Takes the place of the page's heading, unless it returns null. */
  banner?: (booking: Booking) => ReactNode;
}

/** Loads one of the caller's bookings and keeps it up to date. */
export function OwnBooking({ number, banner }: OwnBookingProps): ReactNode {
  const t = useT();
  const user = useUser();
  const options = { live: 'booking', keepPreviousData: true, quiet: true } as const;
  const reply = useApi('POST /booking/mybooking', { number_booking: number }, options);
  if (reply.error?.status === 404) {
    return (
      <Page title={t(TEXTS.title)}>
        <Empty icon={SearchX} title={t(TEXTS.missing)} hint={t(TEXTS.missingHint)}>
          <Button component={Link} to={user ? '/profile/index' : '/noregprofile'}>
            {t(TEXTS.myBookings)}
          </Button>
        </Empty>
      </Page>
    );
  }
  return (
    <Loaded reply={{ ...reply, data: reply.data?.number_booking === number ? reply.data : undefined }}>
      {(booking) => <BookingView key={number} booking={booking} banner={banner?.(booking)} />}
    </Loaded>
  );
}

export function OwnBookingPage(): ReactNode {
  return <OwnBooking number={useParams().id ?? ''} />;
}
