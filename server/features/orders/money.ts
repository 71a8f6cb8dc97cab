import type { CancelTerms } from '@contract/api/orders';
import { type Kopecks, sum } from '@contract/money';
import { lockBooking } from '../../domain/bookings/stored';
import { updateBooking } from '../../domain/bookings/write';
import { paidOn } from '../../domain/folios/bill';
import { refundExcess } from '../../domain/payments/refunds';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { toJson } from '../../platform/db/tables';
import { movePoints } from '../../services/points/points';
import { isCalledOff, type StoredOrder, titleOf } from './stored';

/** What the guest pays for the order itself. A room charge is paid with the stay's bill instead. */
export function owedOn(order: StoredOrder): Kopecks {
  if (isCalledOff(order)) return order.kept;
  return order.payment === 'room' ? 0 : order.total;
}

export const paidFor = (ctx: Context, { id }: StoredOrder): Promise<Kopecks> => paidOn(ctx, { orderId: id });

export async function refundedOn(ctx: Context, orderId: number): Promise<Kopecks> {
  const refunds = await ctx.db
    .selectFrom('payments')
    .select('amount')
    .where('order_id', '=', orderId)
    .where('amount', '<', 0)
    .execute();
  return sum(refunds.map(({ amount }) => -amount));
}

/** An order whose time came and went unconfirmed is the hotel's lapse, so dropping it is never late. */
export function isLate(ctx: Context, order: StoredOrder): boolean {
  const wasIgnored = order.status === 'new' && ctx.now() >= order.starts_at;
  return ctx.now() > order.free_until && !wasIgnored;
}

export async function cancelTerms(ctx: Context, order: StoredOrder): Promise<CancelTerms> {
  const [late, paid] = [isLate(ctx, order), await paidFor(ctx, order)];
  const kept = late ? Math.min(paid, order.total) : 0;
  const keptPoints = late ? order.points : 0;
  return {
    late,
    hours: ctx.hotel.orders.freeCancellationHours,
    kept,
    kept_points: keptPoints,
    refund: paid - kept,
    returned_points: order.points - keptPoints,
  };
}

/** The points that the ledger still holds against an order. */
export async function pointsSpentOn(ctx: Context, orderId: number): Promise<number> {
  const { total } = await ctx.db
    .selectFrom('points')
    .select(({ fn }) => fn.sum<number | null>('amount').as('total'))
    .where('order_id', '=', orderId)
    .executeTakeFirstOrThrow();
  return 0 - (total ?? 0);
}

/** Takes or returns the difference, so that exactly `points` are spent on the order. */
export async function spendPoints(tx: Tx, order: StoredOrder, points: number): Promise<void> {
  const amount = (await pointsSpentOn(tx, order.id)) - points;
  await movePoints(tx, {
    user_id: order.user_id,
    order_id: order.id,
    amount,
    reason: amount < 0 ? 'spent' : 'returned',
  });
}

/** Voids the order's standing charge and posts the one that it should have. Staff may have voided it already. */
export async function postRoomCharge(tx: Tx, order: StoredOrder, staffId: number | null): Promise<void> {
  const charges = await tx.db
    .selectFrom('charges')
    .selectAll()
    .where('order_id', '=', order.id)
    .where('voids_id', 'is', null)
    .execute();
  const chargeTo = order.payment === 'room' && !isCalledOff(order) && order.total > 0 ? order.booking_id : null;
  const bookingIds = new Set([...charges.map((charge) => charge.booking_id), ...(chargeTo === null ? [] : [chargeTo])]);
  for (const id of bookingIds) await lockBooking(tx, id);

  const entry = { order_id: order.id, staff_id: staffId, created_at: tx.now() };
  for (const { id, booking_id, title, amount } of charges) {
    await tx.db
      .insertInto('charges')
      .values({ ...entry, booking_id, title, amount: -amount, voids_id: id })
      .onConflict((row) => row.column('voids_id').doNothing())
      .execute();
  }
  if (chargeTo !== null) {
    const charge = { ...entry, booking_id: chargeTo, title: toJson(titleOf(order)), amount: order.total };
    await tx.db.insertInto('charges').values(charge).execute();
  }
  for (const bookingId of bookingIds) {
    await updateBooking(tx, bookingId, {});
    if (charges.length > 0) await refundExcess(tx, { bookingId });
  }
}

export function refundBeyondOwed(tx: Tx, order: StoredOrder): Promise<void> {
  return refundExcess(tx, { orderId: order.id, owed: owedOn(order) });
}
