import type { Day } from '@contract/dates';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { readStock, type Stock } from '../inventory/stock';
import { capChangedBooking } from './caps';
import type { ChangePlan } from './plan-change';
import { type Relodging, saveLodgings } from './relodge';
import { settleBooking } from './settle';
import { channelHolderOf, loadBooking, type StoredBooking } from './stored';
import { changeHolderOf, replaceSale } from './write';

/** The stock with the booking's own rooms still taken, but not those held for an earlier change of it, or by its channel. */
export function stockForChange(
  ctx: Context,
  bookingId: number,
  { start, finish }: { start: Day; finish: Day },
): Promise<Stock> {
  return readStock(ctx, start, finish, [changeHolderOf(bookingId), channelHolderOf(bookingId)]);
}

/** What becomes of the rooms that are given up. */
export type Leaving = 'cancel' | 'no_show';

/** Makes the plan the booking. The caller has weighed `relodging` under its locks. */
export async function applyChange(
  tx: Tx,
  before: StoredBooking,
  { sale, penalty }: ChangePlan,
  relodging: Relodging,
  leaving: Leaving = 'cancel',
): Promise<void> {
  const bookingId = before.id;
  await replaceSale(tx, before, sale, leaving);
  await saveLodgings(tx, bookingId, relodging);
  const booking = await loadBooking(tx, bookingId);
  await settleBooking(tx, booking, 'booking.changed', { amount: penalty, isNoShow: leaving === 'no_show' });
  await capChangedBooking(tx, booking);
  await tx.emit('booking.changed', { bookingId });
  // The last room that was still awaited has been given up.
  if (booking.status === 'checked_out') await tx.emit('booking.checked_out', { bookingId });
}
