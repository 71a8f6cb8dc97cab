import type { Kopecks } from '@contract/money';
import { firstNightOnSale } from '../../hotel/lookup';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { billIfSold, billOf } from '../folios/bill';
import { ofBooking } from '../folios/folios';
import { claimRooms, countByNight, lockCategories, releaseRooms, secureRooms } from '../inventory/claims';
import { hasRunOut, HOLD_MS, stillStands } from '../inventory/holds';
import { catchUpWithProvider } from '../payments/follow-payment';
import type { PaymentTimes } from '../payments/payable';
import { cancellationCost } from '../pricing/cancellation';
import { capConfirmedHold } from './caps';
import { paymentChoices, paymentNotAllowed, restAfterHold } from './payment-choices';
import { securePendingChange } from './pending-change';
import { canRetakeDiscounts, settlePoints } from './points';
import { postSale, sharesOfSale } from './sale-entries';
import { announceConfirmed, callOffBooking } from './settle';
import { assertStatus, assertTerms, canTake } from './status';
import { holderOf, loadBooking, lockBooking, type StoredBooking } from './stored';
import { type BookingEvent, takeTransition, updateBooking } from './write';

declare module '../../platform/core/transaction' {
  interface Events {
    /** The clock has ended a hold that its guest had begun to pay for. */
    'booking.left_unpaid': BookingEvent;
  }
}

/** Ends a hold that has run out, and says whether there was one. */
export async function endHoldIfRunOut(tx: Tx, bookingId: number): Promise<boolean> {
  const booking = await lockBooking(tx, bookingId);
  if (!hasRunOut(booking.hold_until, tx.now())) return false;
  await callOffBooking(tx.actingAs(CLOCK), booking, 'expire');
  return true;
}

async function hasPaymentStarted(ctx: Context, bookingId: number): Promise<boolean> {
  const attempt = await ctx.db
    .selectFrom('payment_attempts')
    .select('id')
    .where('booking_id', '=', bookingId)
    .where('status', '!=', 'failed')
    .executeTakeFirst();
  const { paid, refunded } = await billOf(ctx, ofBooking(bookingId));
  return attempt !== undefined || paid + refunded > 0;
}

/** The rooms are on sale again from the moment a hold runs out. This returns its points and tells the guest. */
export async function endOverdueHolds(ctx: Context): Promise<void> {
  const overdue = await ctx.db
    .selectFrom('bookings')
    .select('id')
    .where('status', '=', 'held')
    .where(({ not }) => not(stillStands('hold_until', ctx.now())))
    .execute();
  for (const { id } of overdue) {
    // The money may have come in time while this server was off.
    if (!(await catchUpWithProvider(ctx, ofBooking(id)))) continue;
    await transact(ctx, CLOCK, async (tx) => {
      if ((await endHoldIfRunOut(tx, id)) && (await hasPaymentStarted(tx, id)))
        await tx.emit('booking.left_unpaid', { bookingId: id });
    });
  }
}

async function releaseUnlessPaying(tx: Tx, holds: readonly { id: number }[]): Promise<void> {
  for (const { id } of holds) {
    const booking = await lockBooking(tx, id);
    if (booking.hold_until !== null && !(await hasPaymentStarted(tx, id))) await callOffBooking(tx, booking, 'expire');
  }
}

/** A hold stays if it has moved on to the guest's phone, or belongs to an account that can come back to it. */
export async function releaseVisitorsHolds(tx: Tx, visitorId: number): Promise<void> {
  const holds = await tx.db
    .selectFrom('bookings')
    .innerJoin('booking_grants', 'booking_id', 'id')
    .select('id')
    .where('status', '=', 'held')
    .where('visitor_id', '=', visitorId)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('booking_grants as other')
            .select('other.visitor_id')
            .whereRef('other.booking_id', '=', 'bookings.id')
            .where('other.visitor_id', '!=', visitorId),
        ),
      ),
    )
    .where((row) => row.or([row('user_id', 'is', null), row('source', '=', 'kiosk')]))
    .execute();
  await releaseUnlessPaying(tx, holds);
}

export async function releaseKioskHolds(tx: Tx, userId: number): Promise<void> {
  const holds = await tx.db
    .selectFrom('bookings')
    .select('id')
    .where('status', '=', 'held')
    .where('user_id', '=', userId)
    .where('source', '=', 'kiosk')
    .execute();
  await releaseUnlessPaying(tx, holds);
}

/** Gives a booking what its new money has bought. Refuses with `sold_out` if it came too late. */
export async function honourPayment(tx: Tx, bookingId: number, { startedAt, paidAt }: PaymentTimes): Promise<void> {
  const locked = await lockBooking(tx, bookingId);
  if (locked.status === 'confirmed') return securePendingChange(tx, locked, startedAt);
  if (!canTake(locked, 'confirm')) return;

  // The hold may run out while this waits for the lock, so it is judged again afterwards.
  const { sale } = locked;
  await lockCategories(tx, sale.rooms);
  const booking = await loadBooking(tx, bookingId);
  const { due } = billIfSold(await billOf(tx, ofBooking(bookingId)), await sharesOfSale(tx, booking, sale));
  if (due > restAfterHold(booking)) return;
  if (booking.status === 'expired') {
    const wasInTime = !hasRunOut(booking.created_at + HOLD_MS, paidAt);
    if ((!wasInTime && sale.start < firstNightOnSale(tx)) || !(await canRetakeDiscounts(tx, booking))) return;
    await secureRooms(tx, sale.rooms, [holderOf(bookingId)]);
  }
  await confirmHold(tx, booking);
  await announceConfirmed(tx, bookingId);
}

async function confirmHold(tx: Tx, booking: StoredBooking): Promise<StoredBooking> {
  await releaseRooms(tx, holderOf(booking.id));
  await claimRooms(tx, { holder: holderOf(booking.id), counts: countByNight(booking.sale.rooms) });
  const confirmed = await takeTransition(tx, booking, booking.stays, 'confirm');
  await postSale(tx, confirmed);
  await settlePoints(tx, confirmed);
  return confirmed;
}

export function canPayAtHotelInstead(ctx: Context, { status, sale }: StoredBooking): boolean {
  return status === 'held' && paymentChoices(ctx, sale).includes('hotel');
}

/** The way out for a guest whose card is declined. */
export async function payAtHotelInstead(tx: Tx, bookingId: number, seenCost?: Kopecks): Promise<void> {
  // The hold may run out while this waits for the locks, so it is judged afterwards.
  await lockCategories(tx, (await lockBooking(tx, bookingId)).sale.rooms);
  const booking = await loadBooking(tx, bookingId);
  if (booking.status === 'confirmed') return;
  assertStatus(booking, ['held']);
  if (!canPayAtHotelInstead(tx, booking)) throw paymentNotAllowed();
  assertTerms(cancellationCost(booking.sale, tx.now()), seenCost);
  await updateBooking(tx, bookingId, { payment: 'hotel' });
  await capConfirmedHold(tx, await confirmHold(tx, booking));
  await announceConfirmed(tx, bookingId);
}
