import { addDays, type Day, nightsOf } from '@contract/dates';
import { firstNightOnSale, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { type DoorBook, readDoorBook } from '../bookings/door-book';
import { behind, type Lodging, nightsAhead, ownNightFor, withPlan } from '../bookings/lodging';
import type { StoredBooking } from '../bookings/stored';
import { spanOf } from '../inventory/claims';
import { type DoorPlan, runsOf } from '../rooms/door-nights';
import { compareDoors, type Door, listedDoors } from '../rooms/doors';
import { dirtyRooms } from '../rooms/rooms';
import { obstaclesNow } from './going-in';
import { occupiedDoors } from './in-house';
import { matchDoors, minBy, type PlaceOf } from './matching';

// Choosing doors for stays that have none.

/** How far past a stay to look for the door's next guest. */
const LOOKAHEAD_NIGHTS = 14;

export function doorsOfCategory({ hotel }: Context, id: string): Door[] {
  const category = hotel.categories.find((each) => each.id === id);
  return (category ? listedDoors(category) : []).map((door) => ({ door, category: id }));
}

export function bookAround(
  ctx: Context,
  lodgings: readonly Lodging[],
  { nightsAfter = 1, doors }: { nightsAfter?: number; doors?: readonly string[] } = {},
): Promise<DoorBook> {
  const { start, finish } = spanOf(lodgings);
  const tonight = firstNightOnSale(ctx);
  const ahead = (day: Day): Day => (day > tonight ? day : tonight);
  return readDoorBook(ctx, { start: ahead(start), finish: addDays(ahead(finish), nightsAfter) }, doors);
}

/** Gives a function that says whether a door is free on all of a stay's nights that are ahead. */
export function freeThroughout(ctx: Context, book: DoorBook, lodging: Lodging): (door: Pick<Door, 'door'>) => boolean {
  const [nights, obstacleTo] = [nightsAhead(ctx, lodging), book.obstaclesFor(lodging)];
  return ({ door }) => nights.every((night) => !obstacleTo(door, night));
}

/** The plan with the fewest moves within the category, beginning at one of `firstDoors`. Null if some night has no door. */
export function splitPlan(
  ctx: Context,
  book: DoorBook,
  lodging: Lodging,
  firstDoors: readonly Door[],
): DoorPlan | null {
  const obstacleTo = book.obstaclesFor(lodging);
  const plan = new Map<Day, Door>();
  let left = [...groupBy(nightsAhead(ctx, lodging), (night) => ownNightFor(lodging, night)).values()];
  const reachOf = ({ door }: Door): number => {
    const blocked = left.findIndex((nights) => nights.some((night) => obstacleTo(door, night)));
    return blocked < 0 ? left.length : blocked;
  };
  while (left.length > 0) {
    const door = minBy(plan.size === 0 ? firstDoors : doorsOfCategory(ctx, lodging.category), (each) => -reachOf(each));
    const reach = door ? reachOf(door) : 0;
    if (!door || reach === 0) return null;
    for (const night of left.slice(0, reach).flat()) plan.set(night, door);
    left = left.slice(reach);
  }
  return plan;
}

/** Doors with numbers are as far apart as their numbers, so another floor is far. Others go by their order. */
function placesOf({ hotel }: Context): PlaceOf {
  const doors = hotel.categories.flatMap(listedDoors).sort(compareDoors);
  const places = new Map(doors.map((door, index) => [door, Number(door.replace(/\D/g, '')) || index]));
  return (door) => places.get(door) ?? 0;
}

export interface Party {
  booking: StoredBooking;
  lodgings: Lodging[];
  /** Those of `lodgings` that are to get a door. */
  wanted: Lodging[];
}

/** Gives a function that says how far from ready a door is: 0 if it is clean, and most if someone lives there. */
async function readiness(ctx: Context): Promise<(door: string) => 0 | 1 | 2> {
  const [dirty, occupied] = [await dirtyRooms(ctx), await occupiedDoors(ctx)].map(
    (rooms) => new Set(rooms.map(({ door }) => door)),
  );
  return (door) => (occupied?.has(door) ? 2 : dirty?.has(door) ? 1 : 0);
}

/**
 * Plans doors for stays that begin together, and returns those that it could plan. A stay is split only if no choice
 * of doors for all of them would spare it that. `areHere`: the guests stand at the desk, so the room must be empty now.
 */
export async function fitDoors(
  ctx: Context,
  parties: readonly Party[],
  { areHere = false, avoiding }: { areHere?: boolean; avoiding?: ReadonlySet<string> } = {},
): Promise<Lodging[]> {
  const stays = parties.flatMap(({ booking, wanted }) => wanted.map((lodging) => ({ booking, lodging })));
  if (stays.length === 0) return [];
  const categories = [...new Set(stays.map(({ lodging }) => lodging.category))];
  const candidates = categories.flatMap((id) => doorsOfCategory(ctx, id)).map(({ door }) => door);
  if (candidates.length === 0) return [];
  const book = await bookAround(
    ctx,
    stays.map(({ lodging }) => lodging),
    { nightsAfter: LOOKAHEAD_NIGHTS, doors: candidates },
  );
  const [placeOf, unreadiness] = [placesOf(ctx), await readiness(ctx)];
  const usable = (lodging: Lodging): Door[] => {
    const [doors, obstacleAt] = [doorsOfCategory(ctx, lodging.category), obstaclesNow(ctx, book, lodging)];
    return areHere
      ? doors.filter(({ door }) => unreadiness(door) < 2 && !avoiding?.has(door) && !obstacleAt(door))
      : doors;
  };

  // The door that is needed again soonest comes first, which keeps long gaps whole for later stays.
  const wants = stays
    .toSorted((a, b) => b.lodging.finish.localeCompare(a.lodging.finish))
    .map(({ booking, lodging }) => {
      const after = nightsOf(lodging.finish, addDays(lodging.finish, LOOKAHEAD_NIGHTS));
      const isDue = lodging.start <= today(ctx);
      const costOf = (door: string): number => {
        const gap = after.findIndex((night) => book.userOf(door, night));
        const wait = isDue ? unreadiness(door) : 0;
        return (gap < 0 ? LOOKAHEAD_NIGHTS : gap) + wait * (areHere ? 2 * LOOKAHEAD_NIGHTS : 0.25);
      };
      const ranked = usable(lodging)
        .filter(freeThroughout(ctx, book, lodging))
        .map(({ door }) => ({ door, cost: costOf(door) }));
      return {
        group: booking.id,
        number: booking.number,
        lodging,
        doors: ranked.sort((a, b) => a.cost - b.cost).map(({ door }) => door),
      };
    });
  const centres = new Map(
    parties.flatMap(({ booking, lodgings }) => {
      const known = lodgings.flatMap(({ plan }) => runsOf(plan))[0];
      return known ? [[booking.id, placeOf(known.door)] as const] : [];
    }),
  );
  const matched = matchDoors(wants, placeOf, centres);

  const fitted: Lodging[] = [];
  for (const want of wants.toSorted((a, b) => Number(matched.has(b)) - Number(matched.has(a)))) {
    const [{ lodging }, door] = [want, matched.get(want)];
    const plan =
      door === undefined
        ? splitPlan(ctx, book, lodging, usable(lodging))
        : behind(ctx, lodging, { door, category: lodging.category }).plan;
    if (!plan?.size) continue;
    const placed = withPlan(ctx, lodging, plan);
    book.take(placed, want.number);
    fitted.push(placed);
  }
  return fitted;
}
