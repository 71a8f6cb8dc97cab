import { instantAt, wallClock } from '@contract/dates';
import type { Hotel } from '../../hotel/settings/schema';
import type { Tx } from '../../platform/core/transaction';
import { listOrders, lockOrder, updateOrder } from './stored';

/** A table for 19:00 stays at 19:00 when the hotel's time zone is put right. */
export async function keepClockTimes(tx: Tx, { before }: { before: Hotel }): Promise<void> {
  if (before.timezone === tx.hotel.timezone) return;
  for (const { id } of (await listOrders(tx)).open) {
    const order = await lockOrder(tx, id);
    const { day, time } = wallClock(order.starts_at, before.timezone);
    const shift = instantAt(day, time, tx.hotel.timezone) - order.starts_at;
    await updateOrder(tx, order, {
      starts_at: order.starts_at + shift,
      ends_at: order.ends_at + shift,
      free_until: order.free_until + shift,
    });
  }
}
