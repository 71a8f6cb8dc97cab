import { type Day, formatDay } from '@contract/dates';
import { firstNightOnSale, nameOf, today } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { hasArrived } from '../bookings/status';
import { holderOf, type RoomStay, type StoredBooking } from '../bookings/stored';
import {
  beyond,
  claimRooms,
  claimsOf,
  countByNight,
  type Demand,
  lockCategories,
  releaseRooms,
  roomsIn,
  spanOf,
} from '../inventory/claims';
import { readStock } from '../inventory/stock';

/** The nights that are still ahead, the one in progress included. */
export function nightsAhead(ctx: Context, { start, finish }: { start: Day; finish: Day }): { start: Day; finish: Day } {
  const tonight = firstNightOnSale(ctx);
  return { start: start > tonight ? start : tonight, finish };
}

/** A stay takes the category of its door once it has arrived, and no night from the day that it left. */
function demandOf(ctx: Context, stay: RoomStay): Demand {
  const { start, finish } = stay;
  // An imported stay has no day of leaving.
  const left_on = stay.left_on ?? (stay.status === 'checked_out' ? today(ctx) : null);
  const category = (hasArrived(stay) && stay.door_category) || stay.category;
  return { category, start, finish: left_on && left_on < finish ? left_on : finish };
}

/**
 * Makes a booking's claims from `fromNight` on follow its doors, so that an upgrade takes the better room off sale.
 * Only rooms that it did not hold are counted, and closed sales do not matter: the guest is already here.
 * A room that was sold above its door's category stays held as well, until its stay is among those just `placed`.
 */
export async function claimForDoors(
  tx: Tx,
  booking: StoredBooking,
  fromNight: Day,
  placed: readonly RoomStay[] = [],
): Promise<void> {
  const holder = holderOf(booking.id);
  const categoryOf = (id: string | null): Category | undefined =>
    tx.hotel.categories.find((category) => category.id === id);
  const priceOf = (id: string | null): number => categoryOf(id)?.price ?? 0;
  const awaitingUpgrade = booking.stays.filter(
    (stay) =>
      stay.status === 'checked_in' &&
      stay.door !== null &&
      priceOf(stay.category) > priceOf(stay.door_category) &&
      !placed.some(({ id }) => id === stay.id),
  );
  const demands = booking.stays.map((stay) => demandOf(tx, stay));
  await lockCategories(tx, [...demands, ...awaitingUpgrade]);

  const held = await claimsOf(tx, holder, fromNight);
  const needed = countByNight(demands, fromNight);
  const stock = await readStock(tx, fromNight, spanOf(booking.stays).finish);
  for (const { night, category: id, rooms } of beyond(needed, held)) {
    const category = categoryOf(id);
    if (!category || stock.unclaimed(category, night) >= rooms) continue;
    const name = nameOf(category);
    throw new Refusal(409, 'sold_out', {
      ru: `В категории «${name.ru}» на ${formatDay(night, 'ru')} все номера проданы`,
      en: `Every "${name.en}" room is sold for ${formatDay(night, 'en')}`,
    });
  }
  const [heldFor, neededFor] = [roomsIn(held), roomsIn(needed)];
  const counts = countByNight([...demands, ...awaitingUpgrade], fromNight)
    .map((count) => ({ ...count, rooms: Math.max(neededFor(count), Math.min(count.rooms, heldFor(count))) }))
    .filter(({ rooms }) => rooms > 0);
  await releaseRooms(tx, holder, fromNight);
  await claimRooms(tx, { holder, counts });
}
