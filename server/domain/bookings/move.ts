import { addDays, nightsOf, type Day } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { claimRooms, releaseRooms, type Demand } from '../inventory/claims';
import { readStock, type Stock } from '../inventory/stock';
import { firstOpenNight, type ChangePlan } from './plan-change';
import { demandOf, holderOf, type StoredBooking } from './stored';
import { replaceStay } from './write';

export const changeHolderOf = (bookingId: number): string => `change:${bookingId}`;

/** The stock with the booking's own rooms still taken, but not those held for an earlier change of it. */
export function stockForChange(ctx: Context, bookingId: number, { start, finish }: Demand): Promise<Stock> {
  return readStock(ctx, start, finish, [changeHolderOf(bookingId)]);
}

/** Night by night, the rooms that a change needs beyond those that the booking has. */
export function extraDemand(ctx: Context, booking: StoredBooking, wanted: Demand): Demand[] {
  const held = demandOf(booking.stay);
  const missing = [...wanted.categories];
  for (const category of held.categories) if (missing.includes(category)) missing.splice(missing.indexOf(category), 1);
  const from = firstOpenNight(ctx, booking);
  const isHeld = (night: Day): boolean => night >= held.start && night < held.finish;
  return nightsOf(wanted.start, wanted.finish)
    .filter((night) => night >= from)
    .map((night) => ({
      start: night,
      finish: addDays(night, 1),
      categories: isHeld(night) ? missing : wanted.categories,
    }))
    .filter(({ categories }) => categories.length > 0);
}

/** Only the extra rooms must be free: a night that the booking has stays its own, even if it is closed or overbooked. */
export function hasRoomFor(ctx: Context, stock: Stock, extra: readonly Demand[]): boolean {
  return extra.every(({ start, categories }) =>
    categories.every((id) => {
      const category = ctx.hotel.categories.find((candidate) => candidate.id === id);
      return category && stock.free(category, [start]) >= categories.filter((other) => other === id).length;
    }),
  );
}

/** Makes the plan the booking. The caller has locked the categories and found room. */
export async function applyChange(
  tx: Tx,
  booking: StoredBooking,
  { stay, penalty }: ChangePlan,
  event: { staffId: number | null; refund?: Kopecks },
): Promise<void> {
  const from = firstOpenNight(tx, booking);
  await releaseRooms(tx, holderOf(booking.id), from);
  await claimRooms(tx, holderOf(booking.id), { ...demandOf(stay), start: from > stay.start ? from : stay.start });
  await replaceStay(tx, booking.id, stay, { penalty: booking.penalty + penalty });
  await tx.emit('booking.changed', { bookingId: booking.id, ...event });
}
