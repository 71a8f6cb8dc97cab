import { addDays, type Day, instantAt, nightsOf } from '@contract/dates';
import { firstNightOnSale, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { type DoorBook, type DoorUser, readDoorBook } from '../bookings/door-book';
import { type Lodging, nightsHeld } from '../bookings/lodging';
import { doorTaken } from '../rooms/door-nights';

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

/** Each of `lodgings` has the door that its guests are going in at. Lock the doors first. */
export async function assertFreeNow(ctx: Context, lodgings: readonly Lodging[]): Promise<void> {
  const book = await readDoorBook(ctx, { start: today(ctx), finish: today(ctx) });
  book.release(lodgings.map(({ stayId }) => stayId));
  for (const lodging of lodgings) {
    const door = lodging.door?.door ?? '';
    const obstacle = obstaclesNow(ctx, book, lodging)(door);
    if (obstacle) throw doorTaken(door, obstacle.night, obstacle.number);
  }
}
