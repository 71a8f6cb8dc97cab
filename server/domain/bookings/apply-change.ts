import type { Day } from '@contract/dates';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { beyond, claimRooms, countByNight, type Demand, type NightCount, releaseRooms } from '../inventory/claims';
import { readStock, type Stock } from '../inventory/stock';
import { capChangedBooking } from './caps';
import type { ChangePlan } from './plan-change';
import { settleBooking } from './settle';
import { hasArrived } from './status';
import { holderOf, loadBooking, stayAt, type StoredBooking } from './stored';
import { changeHolderOf, replaceSale } from './write';

/** Once someone has arrived, the nights before today are history. */
function firstMovableNight(ctx: Context, { stays }: StoredBooking): Day {
  return stays.some(hasArrived) ? today(ctx) : '';
}

/** The stock with the booking's own rooms still taken, but not those held for an earlier change of it. */
export function stockForChange(
  ctx: Context,
  bookingId: number,
  { start, finish }: { start: Day; finish: Day },
): Promise<Stock> {
  return readStock(ctx, start, finish, [changeHolderOf(bookingId)]);
}

/** The rooms that a change needs beyond the booking's own. Those stay its own, even if closed or overbooked. */
export function extraRooms(ctx: Context, booking: StoredBooking, wanted: readonly Demand[]): NightCount[] {
  return beyond(countByNight(wanted, firstMovableNight(ctx, booking)), countByNight(booking.sale.rooms));
}

/** What becomes of the rooms that are given up. */
export type Leaving = 'cancel' | 'no_show';

/** Makes the plan the booking. The caller has locked the categories and found room. */
export async function applyChange(
  tx: Tx,
  before: StoredBooking,
  { sale, penalty }: ChangePlan,
  leaving: Leaving = 'cancel',
): Promise<void> {
  const bookingId = before.id;
  const from = firstMovableNight(tx, before);
  const staying = sale.rooms.filter(({ position }) => stayAt(before, position)?.status !== 'checked_out');
  await releaseRooms(tx, holderOf(bookingId), from);
  await claimRooms(tx, { holder: holderOf(bookingId), counts: countByNight(staying, from) });
  await replaceSale(tx, before, sale, leaving);
  const booking = await loadBooking(tx, bookingId);
  await settleBooking(tx, booking, 'booking.changed', penalty);
  await capChangedBooking(tx, booking);
  await tx.emit('booking.changed', { bookingId });
  // The last room that was still awaited has been given up.
  if (booking.status === 'checked_out') await tx.emit('booking.checked_out', { bookingId });
}
