import { type ReactNode, useLayoutEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Booking } from '@contract/api/bookings';
import { Page } from '@/components/page';
import pageStyles from '@/components/page.module.css';
import { InvoiceView } from '@/entities/payments/invoice-view';
import { type Texts, useT } from '@/i18n/translate';
import { scrollToTop } from '@/lib/scroll';
import { Bill } from './bill';
import { BookingActions } from './booking-actions';
import { CancelDialog } from './cancel-dialog';
import { ChangeBooking } from './change-booking';
import { Particulars } from './particulars';
import { RoomPanel, StayPanel } from './stay-panels';
import { StatusBadge } from './trip-status';
import styles from './trip.module.css';
import { WaitingForMoney } from './waiting-for-money';

const TEXTS = {
  title: { ru: 'Бронь №\u00a0{number}', en: 'Booking no. {number}' },
  changing: { ru: 'Изменение брони №\u00a0{number}', en: 'Change booking no. {number}' },
} satisfies Texts;

/** The change screen is in the address, so that Back leaves it. */
function useChanging(): [isChanging: boolean, setChanging: (isChanging: boolean) => void] {
  const [query, setQuery] = useSearchParams();
  const isChanging = query.has('change');
  const others = [...query].filter(([name]) => name !== 'change');
  return [isChanging, (wanted) => setQuery(wanted ? [...others, ['change', '1']] : others, { replace: !wanted })];
}

/** The whole page of one booking. `banner` takes the place of its heading. */
export function BookingView({ booking, banner }: { booking: Booking; banner?: ReactNode }): ReactNode {
  const t = useT();
  const [isChanging, setChanging] = useChanging();
  // A payment or a cancellation is made far down the page, and its news is at the top.
  useLayoutEffect(scrollToTop, [isChanging, booking.status]);
  const [cancelling, setCancelling] = useState<{ opened: boolean; room?: number }>({ opened: false });
  const { number_booking: number, rooms } = booking;

  if (isChanging && booking.can_change) {
    return (
      <Page title={t(TEXTS.changing, { number })}>
        <ChangeBooking booking={booking} onDone={() => setChanging(false)} />
      </Page>
    );
  }

  const canCancelRooms = booking.can_change && rooms.length > 1;
  return (
    <div className={pageStyles.page}>
      {banner ?? (
        <div className={pageStyles.heading}>
          <h1>{t(TEXTS.title, { number })}</h1>
          <StatusBadge status={booking.status} />
        </div>
      )}
      <div className={styles.view}>
        <div>
          <WaitingForMoney booking={booking} />
          <StayPanel booking={booking} showsKey={!banner} />
          {rooms.map((room) => (
            <RoomPanel
              key={room.position}
              room={room}
              showsTerms={booking.can_cancel}
              onCancel={canCancelRooms ? () => setCancelling({ opened: true, room: room.position }) : undefined}
            />
          ))}
          {booking.payment === 'invoice' && <InvoiceView number={number} />}
          <Particulars booking={booking} />
        </div>
        <div>
          <Bill booking={booking} />
          <BookingActions
            booking={booking}
            onChange={() => setChanging(true)}
            onCancel={() => setCancelling({ opened: true })}
          />
        </div>
      </div>
      <CancelDialog booking={booking} {...cancelling} onClose={() => setCancelling({ ...cancelling, opened: false })} />
    </div>
  );
}
