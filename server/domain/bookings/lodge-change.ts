import { firstNightOnSale } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Sale, SoldRoom } from '../pricing/sale';
import { runsOf } from '../rooms/door-nights';
import type { Door } from '../rooms/doors';
import { behind, type Lodging, lodgingsOf, newLodging, nightsHeld, replacing, withoutDoor, withPlan } from './lodging';
import { type Relodging, type RelodgingTerms, weighLodgings } from './relodge';
import { hasArrived } from './status';
import { stayAt, type StoredBooking } from './stored';

// What a change of the sale does to the doors.

/** The doors that staff have named, by position. Null takes a door away. */
export type NamedDoors = ReadonlyMap<number, Door | null>;

const outlineOf = ({ category, start, finish, early, late }: Lodging): string =>
  JSON.stringify([category, start, finish, early, late]);

/** Nights that stay keep their doors, and added ones take the nearest night's. */
function carried(ctx: Context, was: Lodging, room: SoldRoom): Lodging {
  const { category, start, finish, early, late } = room;
  const lodging: Lodging = { ...was, category, start, finish, early, late };
  if (outlineOf(lodging) === outlineOf(was)) return was;
  if (category !== was.category) {
    if (!hasArrived(was)) return withoutDoor(lodging);
    lodging.upgrade = 'bought';
  }
  const runs = runsOf(was.plan);
  const [first, last] = [runs[0], runs.at(-1) ?? was.door];
  const plan = nightsHeld(lodging).flatMap((night) => {
    // Guests who overstayed have already slept some of the added nights.
    const isAdded = night >= was.finish || night >= firstNightOnSale(ctx);
    const door = was.plan.get(night) ?? (isAdded && (first && night < first.start ? first : last));
    return door ? [[night, { door: door.door, category: door.category }] as const] : [];
  });
  return withPlan(ctx, lodging, new Map(plan));
}

/** Whether a free upgrade would extend to new nights. It was given only for the nights already booked. */
function stretchesFavour(was: Lodging, { plan, category }: Lodging): boolean {
  return [...plan].some(([night, door]) => door.category !== category && !was.plan.has(night));
}

export async function lodgingsAfter(
  ctx: Context,
  booking: StoredBooking,
  sale: Sale,
  { byStaff = false, doors = new Map() }: { byStaff?: boolean; doors?: NamedDoors } = {},
): Promise<Lodging[]> {
  const before = await lodgingsOf(ctx, booking);
  return sale.rooms.map((room) => {
    const was = before.find(({ position }) => position === room.position);
    const lodging = was ? carried(ctx, was, room) : { ...newLodging(room), isChanged: true };
    if (was && !byStaff && stretchesFavour(was, lodging)) return withoutDoor(lodging);
    const door = doors.get(room.position);
    return door === undefined ? lodging : door === null ? withoutDoor(lodging) : behind(ctx, lodging, door);
  });
}

/** A door that was only assigned ahead never stands in the way of new dates: it is given up. */
export async function weighNewLodgings(
  ctx: Context,
  booking: StoredBooking,
  lodgings: Lodging[],
  terms: RelodgingTerms,
  doors?: NamedDoors,
): Promise<Relodging> {
  const weighed = await weighLodgings(ctx, booking, lodgings, terms);
  const culprit = weighed.obstacle?.culprit;
  const stay = culprit && stayAt(booking, culprit.position);
  const hasNewDates = culprit && (stay?.start !== culprit.start || stay.finish !== culprit.finish);
  if (!hasNewDates || hasArrived(culprit) || doors?.has(culprit.position)) return weighed;
  return weighNewLodgings(ctx, booking, replacing(lodgings, [withoutDoor(culprit)]), terms, doors);
}
