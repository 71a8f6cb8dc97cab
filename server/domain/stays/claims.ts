import { type Day, formatDay, nightsOf } from '@contract/dates';
import { firstNightOnSale, nameOf } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { holderOf, type StoredBooking } from '../bookings/stored';
import { claimRooms, lockCategories, releaseRooms } from '../inventory/claims';
import { readStock } from '../inventory/stock';
import { placementsOf } from './current';

/** The nights that a stay still has ahead, the one in progress included. */
export function nightsAhead(ctx: Context, { start, finish }: StoredBooking): { start: Day; finish: Day } {
  const tonight = firstNightOnSale(ctx);
  return { start: start > tonight ? start : tonight, finish };
}

/**
 * Makes a stay's claims from `fromNight` on follow its doors, so that an upgrade takes the better room off sale.
 * Only rooms that it did not hold are counted, and closed sales do not matter: the guest is already here.
 * With `keepsUpgrade`, a room that was sold above its door's category is held as well, until the guest moves into it.
 */
export async function claimForDoors(
  tx: Tx,
  booking: StoredBooking,
  fromNight: Day,
  { keepsUpgrade = false } = {},
): Promise<void> {
  const holder = holderOf(booking.id);
  const placements = await placementsOf(tx, booking.id);
  const priceOf = (id: string): number => tx.hotel.categories.find((category) => category.id === id)?.price ?? 0;
  const categories = booking.stay.rooms.flatMap((room) => {
    const lived = placements.find(({ position }) => position === room.position)?.category ?? room.category;
    return keepsUpgrade && priceOf(room.category) > priceOf(lived) ? [lived, room.category] : [lived];
  });
  await lockCategories(tx, categories);
  const withOwn = await readStock(tx, fromNight, booking.finish);
  const withoutOwn = await readStock(tx, fromNight, booking.finish, [holder]);
  for (const category of tx.hotel.categories) {
    const wanted = categories.filter((id) => id === category.id).length;
    const short = nightsOf(fromNight, booking.finish).find((night) => {
      const available = withoutOwn.unclaimed(category, night);
      return wanted > available && wanted > available - withOwn.unclaimed(category, night);
    });
    if (short === undefined) continue;
    const name = nameOf(category);
    throw new Refusal(409, 'sold_out', {
      ru: `В категории «${name.ru}» на ${formatDay(short, 'ru')} все номера проданы`,
      en: `Every "${name.en}" room is sold for ${formatDay(short, 'en')}`,
    });
  }
  await releaseRooms(tx, holder, fromNight);
  await claimRooms(tx, holder, { start: fromNight, finish: booking.finish, categories });
}
