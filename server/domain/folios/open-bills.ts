import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import type { Tables } from '../../platform/db/tables';
import { isOwing } from './bill';
import { lockNameOf, ofBooking } from './folios';

const isSettled = (ctx: Context): RawBuilder<boolean> => sql`not ${isOwing(ctx, 'open_bills.booking_id')}`;

/** Takes those of the bookings that owe nothing off the list. Hold their locks, unless this transaction made them. */
export async function dropSettledBills(tx: Tx, bookingIds: readonly number[]): Promise<void> {
  await tx.db.deleteFrom('open_bills').where('booking_id', 'in', bookingIds).where(isSettled(tx)).execute();
}

/**
 * Stores which of these bills need chasing. `isChased` is a condition on `open_bills.booking_id`. A new bill starts as
 * chased.
 */
export async function judgeOpenBills(
  tx: Tx,
  bookingIds: readonly number[],
  isChased: RawBuilder<boolean>,
): Promise<void> {
  await tx.db
    .updateTable('open_bills')
    .set({ is_chased: sql`case when ${isChased} then 1 else 0 end` })
    .where('booking_id', 'in', bookingIds)
    .execute();
}

export function chasedBills({ db }: Context): SelectQueryBuilder<Tables, 'open_bills', { booking_id: number }> {
  return db.selectFrom('open_bills').select('booking_id').where('is_chased', '=', 1);
}

/** This only keeps the list short. Its readers still check `isOwing`. */
export async function forgetSettledBills(ctx: Context): Promise<void> {
  const settled = await ctx.db.selectFrom('open_bills').select('booking_id').where(isSettled(ctx)).execute();
  for (const ids of inBatches(
    settled.map(({ booking_id }) => booking_id),
    20,
  )) {
    await transact(ctx, CLOCK, async (tx) => {
      await tx.lock(...ids.map((id) => lockNameOf(ofBooking(id))));
      await dropSettledBills(tx, ids);
    });
  }
}
