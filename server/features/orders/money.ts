import type { CancelTerms } from '@contract/api/orders';
import { HOUR_MS } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { MONEY_WORDS } from '@contract/statement';
import { updateBooking } from '../../domain/bookings/write';
import { type Bill, billOf } from '../../domain/folios/bill';
import { type Entry, type NewEntry, postEntries, readEntries, reversalOf, standing } from '../../domain/folios/entries';
import { foliosOf, guestFolio, lockNameOf, ofBooking, ofOrder, subjectOf } from '../../domain/folios/folios';
import { refundExcess } from '../../domain/payments/refunds';
import { rateNow, type TaxRate } from '../../domain/pricing/taxes';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { movePoints } from '../../services/points/points';
import { isCalledOff, type StoredOrder, titleOf } from './stored';

/** An order that is charged to a room is on that booking's bill, and leaves its own empty. */
export const billOfOrder = (ctx: Context, { id }: StoredOrder): Promise<Bill> => billOf(ctx, ofOrder(id));

/** Whether free cancellation has ended. An order that the hotel never confirmed in time can always be cancelled free. */
export function isLate(ctx: Context, order: StoredOrder): boolean {
  const wasIgnored = order.status === 'new' && ctx.now() >= order.starts_at;
  return ctx.now() > order.free_until && !wasIgnored;
}

/** How long before its time an order stops being free to cancel, by the terms under which it was placed. */
export const noticeHours = ({ starts_at, free_until }: StoredOrder): number =>
  Math.ceil((starts_at - free_until) / HOUR_MS);

export async function cancelTerms(ctx: Context, order: StoredOrder): Promise<CancelTerms> {
  const [late, { paid }] = [isLate(ctx, order), await billOfOrder(ctx, order)];
  const kept = late ? Math.min(paid, order.total) : 0;
  const keptPoints = late ? order.points : 0;
  return {
    late,
    hours: noticeHours(order),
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
  if (order.user_id === null) return;
  const amount = (await pointsSpentOn(tx, order.id)) - points;
  await movePoints(tx, {
    user_id: order.user_id,
    order_id: order.id,
    amount,
    reason: amount < 0 ? 'spent' : 'returned',
  });
}

/** The order's entries, on whichever folios it has been. */
const entriesOf = (ctx: Context, { id }: StoredOrder): Promise<Entry[]> =>
  readEntries(ctx, (row) => row('order_id', '=', id));

/** An order keeps the rate at which it was first sold. */
export async function taxRateOf(ctx: Context, order: StoredOrder): Promise<TaxRate> {
  return (await entriesOf(ctx, order))[0]?.tax ?? rateNow(ctx.hotel, order.kind === 'food' ? 'goods' : 'services');
}

/**
 * Reverses the order's entry, unless staff have voided it already, and posts the one that it should now have: on the
 * room's bill, or on its own. `kept` is the prepayment that a late cancellation leaves with the hotel.
 */
export async function postOrder(tx: Tx, order: StoredOrder, kept: Kopecks = 0): Promise<void> {
  const own = ofOrder(order.id);
  const roomId = order.payment === 'room' && !isCalledOff(order) ? order.booking_id : null;
  const earlier = (await entriesOf(tx, order)).map(({ folio }) => folio.booking_id);
  const bookingIds = new Set([...earlier, order.total > 0 ? roomId : null].filter((id) => id !== null));
  await tx.lock(...[...bookingIds].map((id) => lockNameOf(ofBooking(id))));

  const posted = standing(await entriesOf(tx, order));
  // An order that staff have moved to another payer of the booking stays there when it is changed.
  const moved = posted.find((each) => each.moved_from_id !== null && each.folio.booking_id === roomId);
  const folio = moved?.folio ?? guestFolio(await foliosOf(tx, roomId === null ? own : ofBooking(roomId)));
  const shared = {
    folio,
    order_id: order.id,
    stay_id: roomId === null ? null : order.stay_id,
    moved_from_id: moved?.moved_from_id,
    tax: await taxRateOf(tx, order),
  };
  const entry: NewEntry = isCalledOff(order)
    ? { ...shared, kind: 'penalty', title: MONEY_WORDS.penalty, amount: kept }
    : { ...shared, kind: 'order', title: titleOf(order), amount: order.total };
  const reversals = posted.map((each) => reversalOf(each));
  await postEntries(tx, entry.amount > 0 ? [...reversals, entry] : reversals);

  for (const bookingId of bookingIds) {
    await updateBooking(tx, bookingId);
    await tx.emit('booking.billed', { bookingId });
  }
  for (const { folio: relieved } of reversals) await refundExcess(tx, subjectOf(relieved));
}
