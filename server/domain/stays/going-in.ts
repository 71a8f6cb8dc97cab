import { addDays, type Day, instantAt, nightsOf } from '@contract/dates';
import { firstNightOnSale, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { type DoorBook, type DoorUser, readDoorBook } from '../bookings/door-book';
import { type Lodging, nightsHeld } from '../bookings/lodging';
import { everyRoomSold, firstShortOf, lockCategories } from '../inventory/claims';
import { linkedRefusal } from '../inventory/linked';
import { findOverstays } from '../inventory/overstays';
import { asIfOpen, readStock } from '../inventory/stock';
import { doorTaken } from '../rooms/door-nights';
import type { Door } from '../rooms/doors';

// Guests who go in now may be there outside their own nights: just after midnight, on their last morning, or overstaying.

/** Gives a function that says which repair or awaited stay has a door while they would be in it. */
export function obstaclesNow(
  ctx: Context,
  book: DoorBook,
  lodging: Lodging,
): (door: string) => (DoorUser & { night: Day }) | undefined {
  const { start, finish, late } = lodging;
  const held = nightsHeld(lodging);
  const isDueOut = ctx.now() >= instantAt(finish, late?.time ?? ctx.hotel.checkOut, ctx.hotel.timezone);
  const nights = nightsOf(firstNightOnSale(ctx), addDays(today(ctx), 1)).filter((night) => !held.includes(night));
  return (door) =>
    nights.flatMap((night) => {
      const user = book.userOf(door, night);
      const isInTheWay = user?.stayId === null || (user?.comes && (night < start || isDueOut));
      return user && isInTheWay ? [{ ...user, night }] : [];
    })[0];
}

/** An overstay takes a room of whatever category its guests live in, so it can go only to one that has a room left. */
export async function assertRoomForOverstay(tx: Tx, { stayId }: Lodging, { category }: Door): Promise<void> {
  const overstay = (await findOverstays(tx)).find(({ stay_id }) => stay_id === stayId);
  if (!overstay || overstay.category === category) return;
  await lockCategories(tx, [{ category }]);
  const stock = asIfOpen(await readStock(tx, firstNightOnSale(tx), addDays(today(tx), 1)));
  const short = firstShortOf(
    tx,
    stock,
    overstay.nights.map((night) => ({ night, category, rooms: 1 })),
  );
  if (short) throw linkedRefusal(tx, stock.linked, [short]) ?? everyRoomSold(tx, short);
}

/** Each of `lodgings` has the door that its guests are going in at. Lock the doors first. */
export async function assertFreeNow(ctx: Context, lodgings: readonly Lodging[]): Promise<void> {
  if (lodgings.length === 0) return;
  const doors = lodgings.map(({ door }) => door?.door ?? '');
  const book = await readDoorBook(ctx, { start: today(ctx), finish: today(ctx) }, doors);
  book.release(lodgings.map(({ stayId }) => stayId));
  for (const lodging of lodgings) {
    const door = lodging.door?.door ?? '';
    const obstacle = obstaclesNow(ctx, book, lodging)(door);
    if (obstacle) throw doorTaken(door, obstacle.night, obstacle.number);
  }
}
