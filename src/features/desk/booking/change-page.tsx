import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { fullName } from '@contract/names';
import { Page } from '@/components/page';
import { Loaded } from '@/components/states';
import { ChangeBooking } from '@/entities/booking-view/change-booking';
import { useT, type Texts } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';
import { useDeskBooking } from './use-desk-booking';

const TEXTS = { title: { ru: 'Изменение брони № {number}', en: 'Change booking no. {number}' } } satisfies Texts;

export function ChangePage(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  return (
    <Loaded reply={useDeskBooking()}>
      {({ booking }) => (
        <Page title={t(TEXTS.title, { number: booking.number_booking })} lead={fullName(booking.guest)}>
          <ChangeBooking
            booking={booking}
            onDone={() => void navigate(bookingPath(booking.number_booking), { replace: true })}
          />
        </Page>
      )}
    </Loaded>
  );
}
