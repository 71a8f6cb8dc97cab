import type { Instant } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { fromJson, toJson } from '../../platform/db/tables';
import { billOf } from '../folios/bill';
import { claimRooms, lockCategories, releaseRooms } from '../inventory/claims';
import type { PricedStay } from '../pricing/sold';
import { HOLD_MS } from './create';
import { applyChange, changeHolderOf, extraDemand, hasRoomFor, stockForChange } from './move';
import type { ChangePlan } from './plan-change';
import { demandOf, loadBooking, lockBooking, type StoredBooking } from './stored';
import { announceBooking } from './write';

export interface PendingChange {
  /** What must still be paid for the change to take effect. */
  amount: Kopecks;
  hold_until: Instant;
  stay: PricedStay;
}

/** The change that waits for payment, while its hold lasts. */
export async function pendingChange(ctx: Context, bookingId: number): Promise<PendingChange | null> {
  const row = await ctx.db
    .selectFrom('pending_changes')
    .selectAll()
    .where('booking_id', '=', bookingId)
    .where('hold_until', '>', ctx.now())
    .executeTakeFirst();
  if (!row) return null;
  const amount = row.paid_needed - (await billOf(ctx, await loadBooking(ctx, bookingId))).paid;
  return amount > 0 ? { amount, hold_until: row.hold_until, stay: fromJson(row.stay) } : null;
}

export async function dropPendingChange(tx: Tx, { bookingId }: { bookingId: number }): Promise<void> {
  const dropped = await tx.db
    .deleteFrom('pending_changes')
    .where('booking_id', '=', bookingId)
    .returning('booking_id')
    .executeTakeFirst();
  if (!dropped) return;
  await releaseRooms(tx, changeHolderOf(bookingId));
  await announceBooking(tx, bookingId);
}

/** Holds the extra nights beside the booking's own. The caller has locked the categories and found room. */
export async function holdChange(
  tx: Tx,
  booking: StoredBooking,
  { stay, penalty }: ChangePlan,
  paidNeeded: Kopecks,
): Promise<void> {
  const hold_until = tx.now() + HOLD_MS;
  await dropPendingChange(tx, { bookingId: booking.id });
  await tx.db
    .insertInto('pending_changes')
    .values({
      booking_id: booking.id,
      stay: toJson(stay),
      penalty,
      paid_needed: paidNeeded,
      created_at: tx.now(),
      hold_until,
    })
    .execute();
  for (const night of extraDemand(tx, booking, demandOf(stay))) {
    await claimRooms(tx, changeHolderOf(booking.id), night, hold_until);
  }
  await announceBooking(tx, booking.id);
}

/**
 * Applies the pending change if a payment begun during its hold has covered it. Late money retakes the rooms if they
 * are free. When it returns false the booking is as it was, and the money is a surplus.
 */
export async function securePendingChange(tx: Tx, bookingId: number, paymentStartedAt: Instant): Promise<boolean> {
  const booking = await lockBooking(tx, bookingId);
  const row = await tx.db
    .selectFrom('pending_changes')
    .selectAll()
    .where('booking_id', '=', bookingId)
    .where('created_at', '<=', paymentStartedAt)
    .where('hold_until', '>', paymentStartedAt)
    .executeTakeFirst();
  if (!row || booking.status !== 'confirmed' || (await billOf(tx, booking)).paid < row.paid_needed) return false;

  const stay = fromJson(row.stay);
  const demand = demandOf(stay);
  await lockCategories(tx, demand.categories);
  const isStillHeld = tx.now() < row.hold_until;
  if (!isStillHeld && !hasRoomFor(tx, await stockForChange(tx, bookingId, demand), extraDemand(tx, booking, demand))) {
    await dropPendingChange(tx, { bookingId });
    return false;
  }
  await applyChange(tx, booking, { stay, penalty: row.penalty }, { staffId: null });
  return true;
}
