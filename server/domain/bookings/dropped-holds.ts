import { DAY_MS } from '@contract/dates';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { forgetActions, hasStaffActed } from '../../services/audit/forget';
import { forgetFolios, hasMoneyMoved } from '../folios/forget';
import { lockBooking } from './stored';

/** Long enough for a guest to ask what became of theirs. */
const KEPT_MS = 7 * DAY_MS;
const CLEARED_AT_ONCE = 1000;

/** A payment that was begun, points that were taken or anything that staff did makes a hold part of the hotel's records. */
async function hasLeftTraces(tx: Tx, id: number): Promise<boolean> {
  for (const table of ['payment_attempts', 'points', 'orders'] as const)
    if (await tx.db.selectFrom(table).select('booking_id').where('booking_id', '=', id).executeTakeFirst()) return true;
  return (await hasStaffActed(tx, id)) || hasMoneyMoved(tx, id);
}

async function clearHold(tx: Tx, id: number): Promise<void> {
  const { status } = await lockBooking(tx, id);
  await tx.db.deleteFrom('dropped_holds').where('booking_id', '=', id).execute();
  if ((status !== 'expired' && status !== 'cancelled') || (await hasLeftTraces(tx, id))) return;
  const records = { userId: null, bookingIds: [id], orderIds: [], phones: [], emails: [] };
  for (const { guestData } of tx.modules) await guestData?.erase?.(tx, records);
  await forgetActions(tx, id);
  await forgetFolios(tx, id);
  for (const table of ['pending_changes', 'removed_trips', 'room_stays'] as const)
    await tx.db.deleteFrom(table).where('booking_id', '=', id).execute();
  await tx.db.deleteFrom('bookings').where('id', '=', id).execute();
}

/** Deletes the holds that nobody tried to pay for, with all that their guests typed. */
export async function clearDroppedHolds(ctx: Context): Promise<void> {
  const dropped = await ctx.db
    .selectFrom('dropped_holds')
    .select('booking_id')
    .where('dropped_at', '<', ctx.now() - KEPT_MS)
    .orderBy('booking_id', 'desc')
    .limit(CLEARED_AT_ONCE)
    .execute();
  for (const { booking_id } of dropped) {
    if (ctx.stopping.aborted) return;
    await transact(ctx, CLOCK, (tx) => clearHold(tx, booking_id)).catch((error: unknown) =>
      ctx.log.warn({ err: error, booking_id }, 'A dropped hold could not be cleared'),
    );
  }
}
