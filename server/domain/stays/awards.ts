import { KOPECKS_PER_ROUBLE, percentOf } from '@contract/money';
import type { Tx } from '../../platform/core/transaction';
import { countNights, standingOf, uncountNights } from '../../services/points/levels';
import { movePoints, pointsBalance } from '../../services/points/points';
import { loadBooking } from '../bookings/stored';
import { billOf } from '../folios/bill';
import { ofBooking } from '../folios/folios';
import { nightsStayed } from './in-house';

/** What the ledger says a guest still holds for a stay. Today's rates have no say in it. */
async function heldAward(tx: Tx, userId: number, bookingId: number): Promise<number> {
  const { total } = await tx.db
    .selectFrom('points')
    .select(({ fn }) => fn.sum<number | null>('amount').as('total'))
    .where('user_id', '=', userId)
    .where('booking_id', '=', bookingId)
    .where('reason', 'in', ['earned', 'earning_reversed'])
    .executeTakeFirstOrThrow();
  return total ?? 0;
}

/** Counts the nights and awards points, at the rate of the level that the guest arrived with. */
export async function awardStay(tx: Tx, bookingId: number): Promise<void> {
  const booking = await loadBooking(tx, bookingId);
  const { user_id } = booking;
  if (user_id === null || booking.source === 'import') return;
  await tx.lock(`points:${user_id}`);
  const { earnPercent } = await standingOf(tx, user_id);
  if (!(await countNights(tx, user_id, bookingId, nightsStayed(booking)))) return;

  // Money paid beyond the bill goes back to the guest, so it earns nothing.
  const { paid, owed } = await billOf(tx, ofBooking(bookingId));
  const earned = Math.floor(percentOf(Math.max(0, Math.min(paid, owed)), earnPercent) / KOPECKS_PER_ROUBLE);
  const amount = Math.max(0, earned - (await heldAward(tx, user_id, bookingId)));
  await movePoints(tx, { user_id, amount, reason: 'earned', booking_id: bookingId });
  tx.afterCommit(() => tx.live.announce([`user:${user_id}`], { topic: 'points' }));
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
