import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Loaded } from '@/components/states';
import { ChangeBooking } from '@/features/trip/change-booking';
import { bookingPath } from '../paths';
import { useDeskBooking } from './use-desk-booking';

export function ChangePage(): ReactNode {
  const navigate = useNavigate();
  return (
    <Loaded reply={useDeskBooking()}>
      {({ booking }) => (
        <ChangeBooking
          booking={booking}
          onDone={() => void navigate(bookingPath(booking.number_booking), { replace: true })}
        />
      )}
    </Loaded>
  );
}
