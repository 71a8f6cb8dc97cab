import type { Instant } from '@contract/dates';
import { firstNightOnSale } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { billOf } from '../folios/bill';
import { claimRooms, lockCategories, releaseRooms, secureRooms } from '../inventory/claims';
import { mailHoldEnded } from '../payments/letters';
import { securePendingChange } from './pending-change';
import { canRetakeDiscounts } from './redeem';
import { demandOf, holderOf, loadBooking, lockBooking } from './stored';
import { updateBooking } from './write';

/** Ends a hold that runs out by `deadline`. Says whether there was one. */
export async function endHold(tx: Tx, bookingId: number, deadline: Instant = tx.now()): Promise<boolean> {
  await tx.lock(holderOf(bookingId));
  const { status, hold_until } = await tx.db
    .selectFrom('bookings')
    .select(['status', 'hold_until'])
    .where('id', '=', bookingId)
    .executeTakeFirstOrThrow();
  if (status !== 'held' || (hold_until ?? 0) > deadline) return false;
  await releaseRooms(tx, holderOf(bookingId));
  await updateBooking(tx, bookingId, { status: 'expired', hold_until: null });
  await tx.emit('booking.expired', { bookingId, staffId: null });
  return true;
}

async function hasPaymentStarted(ctx: Context, bookingId: number): Promise<boolean> {
  const attempts = ctx.db.selectFrom('payment_attempts').select('id').where('booking_id', '=', bookingId);
  const money = ctx.db.selectFrom('payments').select('id').where('booking_id', '=', bookingId);
  return (await attempts.where('status', '!=', 'failed').union(money).executeTakeFirst()) !== undefined;
}

/** The rooms are on sale again from the moment a hold runs out. This returns its points and tells the guest. */
export async function endOverdueHolds(ctx: Context): Promise<void> {
  const overdue = await ctx.db
    .selectFrom('bookings')
    .select('id')
    .where('status', '=', 'held')
    .where('hold_until', '<=', ctx.now())
    .execute();
  for (const { id } of overdue) {
    await transact(ctx, async (tx) => {
      if ((await endHold(tx, id)) && (await hasPaymentStarted(tx, id))) await mailHoldEnded(tx, id);
    });
  }
}

async function releaseUnlessPaying(tx: Tx, holds: readonly { id: number }[]): Promise<void> {
  for (const { id } of holds) {
    await tx.lock(holderOf(id));
    if (!(await hasPaymentStarted(tx, id))) await endHold(tx, id, Infinity);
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
export async function honourPayment(
  tx: Tx,
  bookingId: number,
  startedAt: Instant,
  staffId: number | null,
): Promise<void> {
  const { status, stay } = await lockBooking(tx, bookingId);
  if (status === 'confirmed') await securePendingChange(tx, bookingId, startedAt);
  if (status !== 'held' && status !== 'expired') return;

  // The hold may run out while this waits for the lock, so it is judged again afterwards.
  const demand = demandOf(stay);
  await lockCategories(tx, demand.categories);
  const booking = await loadBooking(tx, bookingId);
  if ((await billOf(tx, { ...booking, status: 'confirmed' })).balance > 0) return;
  if (booking.status === 'expired') {
    if (stay.start < firstNightOnSale(tx) || !(await canRetakeDiscounts(tx, booking))) return;
    await secureRooms(tx, demand, [holderOf(bookingId)]);
  }
  await releaseRooms(tx, holderOf(bookingId));
  await claimRooms(tx, holderOf(bookingId), demand);
  await updateBooking(tx, bookingId, { status: 'confirmed', hold_until: null });
  await tx.emit('booking.confirmed', { bookingId, staffId });
}
