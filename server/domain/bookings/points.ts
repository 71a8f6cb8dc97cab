import { findPromo } from '../../hotel/settings/promos';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { movePoints, pointsBalance } from '../../services/points/points';
import { lockDiscounts } from '../pricing/buyer';
import { pointsIn } from '../pricing/discounts';
import { limitProblem } from '../pricing/promo-codes';
import { isLive } from './status';
import type { StoredBooking } from './stored';

/** The points that the booking has taken and not given back. Orders on its bill keep their own count. */
async function pointsTaken(ctx: Context, bookingId: number): Promise<number> {
  const { total } = await ctx.db
    .selectFrom('points')
    .select(({ fn }) => fn.sum<number | null>('amount').as('total'))
    .where('booking_id', '=', bookingId)
    .where('order_id', 'is', null)
    .where('reason', 'in', ['spent', 'returned'])
    .executeTakeFirstOrThrow();
  return -(total ?? 0);
}

/** Brings the ledger in line with the booking as it is now, so running it twice moves nothing twice. */
export async function settlePoints(tx: Tx, { id: bookingId, user_id, status, sale }: StoredBooking): Promise<void> {
  if (user_id === null) return;
  const amount = (await pointsTaken(tx, bookingId)) - (isLive(status) ? pointsIn(sale.lines) : 0);
  await movePoints(tx, { user_id, amount, reason: amount < 0 ? 'spent' : 'returned', booking_id: bookingId });
}

/** Whether an expired booking's promo use and points are still there to take. They stay so until the transaction ends. */
export async function canRetakeDiscounts(tx: Tx, { id, user_id, sale }: StoredBooking): Promise<boolean> {
  const points = pointsIn(sale.lines);
  await lockDiscounts(tx, user_id, { promo: sale.promo?.code, points });
  const promo = sale.promo && findPromo(tx.hotel, sale.promo.code);
  if (promo && (await limitProblem(tx, promo, user_id, id))) return false;
  return user_id === null || points <= (await pointsTaken(tx, id)) + (await pointsBalance(tx, user_id));
}
