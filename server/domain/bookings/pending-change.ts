import type { Instant } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { guestActor } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { fromJson, toJson } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { billOf } from '../folios/bill';
import { ofBooking } from '../folios/folios';
import { claimRooms, type NightCount } from '../inventory/claims';
import { hasRunOut, HOLD_MS } from '../inventory/holds';
import type { Sale } from '../pricing/sale';
import { applyChange } from './apply-change';
import { lodgingsAfter, weighNewLodgings } from './lodge-change';
import type { ChangePlan } from './plan-change';
import { lockLodgings } from './relodge';
import { lockBooking, type StoredBooking } from './stored';
import { announceBooking, changeHolderOf, dropPendingChange } from './write';

export interface PendingChange {
  /** What must still be paid for the change to take effect. */
  amount: Kopecks;
  holdUntil: Instant;
  sale: Sale;
}

/** The change that waits for payment, while its hold lasts. */
export async function pendingChange(ctx: Context, { id, status }: StoredBooking): Promise<PendingChange | null> {
  if (status !== 'confirmed') return null;
  const row = await ctx.db.selectFrom('pending_changes').selectAll().where('booking_id', '=', id).executeTakeFirst();
  if (!row || hasRunOut(row.hold_until, ctx.now())) return null;
  const amount = row.paid_needed - (await billOf(ctx, ofBooking(id))).paid;
  return amount > 0 ? { amount, holdUntil: row.hold_until, sale: fromJson(row.sale) } : null;
}

/** Holds the extra nights beside the booking's own. The caller has locked the categories and found room. */
export async function holdChange(
  tx: Tx,
  booking: StoredBooking,
  { sale, penalty }: ChangePlan,
  extra: readonly NightCount[],
  paidNeeded: Kopecks,
): Promise<void> {
  const expiresAt = tx.now() + HOLD_MS;
  await dropPendingChange(tx, booking.id);
  await tx.db
    .insertInto('pending_changes')
    .values({
      booking_id: booking.id,
      sale: toJson(sale),
      penalty,
      paid_needed: paidNeeded,
      created_at: tx.now(),
      hold_until: expiresAt,
    })
    .execute();
  await claimRooms(tx, { holder: changeHolderOf(booking.id), counts: extra, expiresAt });
  await announceBooking(tx, booking.id);
}

export async function giveUpChange(tx: Tx, bookingId: number): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  if (await pendingChange(tx, booking)) await recordAction(tx, 'booking.change_dropped', {}, { bookingId });
  await dropPendingChange(tx, bookingId);
}

/**
 * Applies the pending change if a payment begun during its hold has covered it. Late money retakes the rooms if they
 * are free. Otherwise the booking is as it was, and the money is a surplus.
 */
export async function securePendingChange(tx: Tx, booking: StoredBooking, paymentStartedAt: Instant): Promise<void> {
  const row = await tx.db
    .selectFrom('pending_changes')
    .selectAll()
    .where('booking_id', '=', booking.id)
    .executeTakeFirst();
  if (!row || paymentStartedAt < row.created_at || hasRunOut(row.hold_until, paymentStartedAt)) return;
  if ((await billOf(tx, ofBooking(booking.id))).paid < row.paid_needed) return;

  const sale = fromJson(row.sale);
  const lodgings = await lodgingsAfter(tx, booking, sale);
  await lockLodgings(tx, lodgings);
  const isLate = hasRunOut(row.hold_until, tx.now());
  const relodging = await weighNewLodgings(tx, booking, lodgings, {
    heedsClosure: isLate,
    pendingChange: isLate ? 'replaced' : 'applied',
  });
  if (relodging.obstacle) return dropPendingChange(tx, booking.id);
  // The change is the guest's, even when it is staff who take the money for it.
  await applyChange(tx.actingAs(guestActor(booking.user_id)), booking, { sale, penalty: row.penalty }, relodging);
}
