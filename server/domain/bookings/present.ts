import type { Booking, BookingStatus } from '@contract/api/bookings';
import type { Language } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { today } from '../../hotel/lookup';
import { describeProvider } from '../../hotel/seller';
import type { Context } from '../../platform/core/context';
import { mayMailAbout } from '../../services/mailer/queue';
import { billOf } from '../folios/bill';
import { presentPrice } from '../pricing/present';
import { taxNotes } from '../pricing/taxes';
import { CANCELLABLE } from './cancel';
import { pendingChange } from './pending-change';
import { isLive, type StoredBooking } from './stored';

const MAILABLE: readonly BookingStatus[] = ['confirmed', 'checked_in', 'checked_out', 'cancelled'];

/** A refund that the provider refused is written back into the ledger, and does not count. */
async function refundedOn(ctx: Context, bookingId: number): Promise<Kopecks> {
  const { total } = await ctx.db
    .selectFrom('payments')
    .select(({ fn }) => fn.sum<number | null>('amount').as('total'))
    .where('booking_id', '=', bookingId)
    .where((row) => row('amount', '<', 0).or('reference', 'like', 'refund-failed:%'))
    .executeTakeFirstOrThrow();
  return Math.abs(total ?? 0);
}

export async function presentBooking(ctx: Context, booking: StoredBooking, language: Language): Promise<Booking> {
  const bill = await billOf(ctx, booking);
  const pending = booking.status === 'confirmed' ? await pendingChange(ctx, booking.id) : null;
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
    charges: bill.owed - booking.penalty - (isLive(booking.status) ? booking.stay.total : 0),
    refunded: await refundedOn(ctx, booking.id),
    refund_due: Math.max(0, -bill.balance),
    promo: booking.stay.promo?.code ?? null,
    pending_change: pending && {
      amount: pending.amount,
      hold_until: pending.hold_until,
      price: presentPrice(pending.stay, language, ctx.now()),
    },
    legal: {
      provider: describeProvider(ctx.hotel, language),
      registry_number: ctx.hotel.legalEntity?.registryNumber ?? null,
      taxes: taxNotes(ctx.hotel, booking.stay).map((note) => note[language]),
    },
    can_pay: ctx.providers.payments !== null && isLive(booking.status) && (pending !== null || bill.balance > 0),
    can_change: booking.status === 'confirmed' && booking.finish > today(ctx),
    can_cancel: CANCELLABLE.includes(booking.status),
    can_mail: mayMailAbout(ctx, booking) && MAILABLE.includes(booking.status),
  };
}
