import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { balanceSql } from '../../views/desk/rows';
import { holderOf } from '../bookings/stored';

/** Call it, holding the booking's lock, whenever a finished booking may have come to owe money. */
export async function watchBill(tx: Tx, bookingId: number): Promise<void> {
  await tx.db
    .insertInto('open_bills')
    .values({ booking_id: bookingId })
    .onConflict((row) => row.doNothing())
    .execute();
}

/** Only keeps the list short: Today works out each balance for itself. */
export async function forgetSettledBills(ctx: Context): Promise<void> {
  for (const { booking_id } of await ctx.db.selectFrom('open_bills').select('booking_id').execute()) {
    await transact(ctx, async (tx) => {
      await tx.lock(holderOf(booking_id));
      const settled = tx.db
        .selectFrom('bookings')
        .select('id')
        .where('id', '=', booking_id)
        .where(balanceSql(tx.now()), '<=', 0);
      await tx.db.deleteFrom('open_bills').where('booking_id', 'in', settled).execute();
    });
  }
}
