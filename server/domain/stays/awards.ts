import { amountOf, type Kopecks, KOPECKS_PER_ROUBLE, percentOf, sum } from '@contract/money';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { countNights, earningOf, uncountNights } from '../../services/points/levels';
import { movePoints, pointsBalance } from '../../services/points/points';
import { isManagedElsewhere } from '../bookings/master';
import { loadBooking } from '../bookings/stored';
import { nightsStayed } from '../bookings/trips';
import { type Bill, billOf, readBills } from '../folios/bill';
import { readLedger } from '../folios/entries';
import { ofBooking, type Subject } from '../folios/folios';

/** What the ledger says a guest still holds for a stay. Today's rates have no say in it. */
export async function heldAward({ db }: Context, userId: number, bookingId: number): Promise<number> {
  const { total } = await db
    .selectFrom('points')
    .select(({ fn }) => fn.sum<number | null>('amount').as('total'))
    .where('user_id', '=', userId)
    .where('booking_id', '=', bookingId)
    .where('reason', 'in', ['earned', 'earning_reversed'])
    .executeTakeFirstOrThrow();
  return total ?? 0;
}

/** What another system took for a stay before it was imported. */
async function paidElsewhere(tx: Tx, bookingId: number): Promise<Kopecks> {
  const { entries } = await readLedger(tx, ofBooking(bookingId));
  return -amountOf(entries.filter(({ method }) => method === 'imported'));
}

/** What was paid here for a stay and for the orders made during it. Money beyond a bill goes back, so it earns nothing. */
async function moneyKept(tx: Tx, bookingId: number, userId: number): Promise<Kopecks> {
  const orders = await tx.db
    .selectFrom('orders')
    .select('id')
    .where('booking_id', '=', bookingId)
    .where('user_id', '=', userId)
    .execute();
  const ids = orders.map(({ id }) => id);
  const keptOf = ({ paid, owed }: Bill, elsewhere = 0): Kopecks => Math.max(0, Math.min(paid, owed) - elsewhere);
  const forOrders = ids.map(await readBills(tx, 'order', ids)).map((bill) => keptOf(bill));
  return keptOf(await billOf(tx, ofBooking(bookingId)), await paidElsewhere(tx, bookingId)) + sum(forOrders);
}

/** Brings a finished stay's points in line with its money. Points that have been spent cannot be taken back. */
async function settleAward(tx: Tx, bookingId: number): Promise<void> {
  const earning = await earningOf(tx, bookingId);
  if (!earning) return;
  const { userId, percent } = earning;
  await tx.lock(`points:${userId}`);
  const earned = Math.floor(percentOf(await moneyKept(tx, bookingId, userId), percent) / KOPECKS_PER_ROUBLE);
  const amount = Math.max(earned - (await heldAward(tx, userId, bookingId)), -(await pointsBalance(tx, userId)));
  await movePoints(tx, {
    user_id: userId,
    amount,
    reason: amount < 0 ? 'earning_reversed' : 'earned',
    booking_id: bookingId,
  });
}

/** Counts the nights and awards the points. Nights that came by an import do not count towards a level. */
export async function awardStay(tx: Tx, bookingId: number): Promise<void> {
  const booking = await loadBooking(tx, bookingId);
  const { user_id } = booking;
  if (user_id === null) return;
  await tx.lock(`points:${user_id}`);
  const isImported = booking.source === 'import' && !isManagedElsewhere(booking);
  await countNights(tx, user_id, bookingId, isImported ? 0 : nightsStayed(booking));
  await settleAward(tx, bookingId);
  tx.afterCommit(() => tx.live.announce([`user:${user_id}`], { topic: 'points' }));
}

/** After check-out, a debt that is paid still earns, and a refund takes its points with it. */
export async function followMoney(tx: Tx, { kind, id }: Subject): Promise<void> {
  if (kind === 'booking') return settleAward(tx, id);
  const { booking_id } = await tx.db
    .selectFrom('orders')
    .select('booking_id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (booking_id !== null) await settleAward(tx, booking_id);
}

/** Takes back the nights and the award. Points already spent stay in the ledger, and reduce the next award. */
export async function reverseAward(tx: Tx, bookingId: number): Promise<void> {
  const user_id = await uncountNights(tx, bookingId);
  if (user_id === undefined) return;
  await tx.lock(`points:${user_id}`);
  const amount = Math.min(await heldAward(tx, user_id, bookingId), await pointsBalance(tx, user_id));
  await movePoints(tx, { user_id, amount: -amount, reason: 'earning_reversed', booking_id: bookingId });
  tx.afterCommit(() => tx.live.announce([`user:${user_id}`], { topic: 'points' }));
}
