import type { Booking } from '@contract/api/bookings';
import type { Language } from '@contract/language';
import { billOf } from '../billing/bill';
import type { Context } from '../core/context';
import { presentPrice } from '../pricing/present';
import { CANCELLABLE } from './cancel';
import type { StoredBooking } from './stored';

export async function presentBooking(ctx: Context, booking: StoredBooking, language: Language): Promise<Booking> {
  const bill = await billOf(ctx, booking);
  return {
    number_booking: booking.number,
    status: booking.status,
    version: booking.version,
    ...presentPrice(booking.stay, language, ctx.now()),
    guest: { name: booking.name, surname: booking.surname, phone: booking.phone, email: booking.email },
    wishes: booking.wishes,
    arrival_time: booking.arrival_time,
    check_in: booking.check_in,
    check_out: booking.check_out,
    payment: booking.payment,
    hold_until: booking.status === 'held' ? booking.hold_until : null,
    penalty: booking.penalty,
    paid: bill.paid,
    due: Math.max(0, bill.balance),
    created_at: booking.created_at,
    can_cancel: CANCELLABLE.includes(booking.status),
  };
}
