import type { BookingStatus } from '@contract/api/bookings';
import { addDays, type Day, nightsOf } from '@contract/dates';
import { firstNightOnSale, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { NightRange } from '../inventory/night-range';
import type { SoldRoom } from '../pricing/sale';
import { type DoorPlan, type DoorRun, readPlans, runsOf } from '../rooms/door-nights';
import type { Door } from '../rooms/doors';
import { hasArrived } from './status';
import { noSuchRoom, type RoomStay, type StoredBooking } from './stored';

type RoomOutline = Pick<SoldRoom, 'position' | 'category' | 'start' | 'finish' | 'early' | 'late'>;

/** What a room stay takes up: which nights, and behind which doors. Commands work out new ones, and `relodge` saves them. */
export interface Lodging extends RoomOutline {
  /** 0 for a room that is not written yet. */
  stayId: number;
  status: BookingStatus;
  leftOn: Day | null;
  /** Where its guests live now, or lived last. */
  door: Door | null;
  plan: DoorPlan;
  isChanged?: boolean;
  /**
   * A guest who has bought a better room than the one they live in has both off sale until they are moved. This says
   * that the better one has just been bought, or that it is no longer to be kept.
   */
  upgrade?: 'bought' | 'over';
}

export function doorOf({ door, door_category }: RoomStay): Door | null {
  return door === null || door_category === null ? null : { door, category: door_category };
}

export function newLodging({ position, category, start, finish, early, late }: RoomOutline): Lodging {
  return {
    position,
    category,
    start,
    finish,
    early,
    late,
    stayId: 0,
    status: 'confirmed',
    leftOn: null,
    door: null,
    plan: new Map(),
  };
}

export async function lodgingsOf(ctx: Context, booking: StoredBooking): Promise<Lodging[]> {
  return (await readLodgings(ctx, [booking]))(booking);
}

/** Gives a function that finds the lodgings of any of these bookings. */
export async function readLodgings(
  ctx: Context,
  bookings: readonly StoredBooking[],
): Promise<(booking: StoredBooking) => Lodging[]> {
  const planAt = await readPlans(
    ctx,
    bookings.flatMap(({ stays }) => stays.map(({ id }) => id)),
  );
  return ({ stays, sale }) =>
    stays.map((stay, index) => ({
      ...newLodging(sale.rooms[index] as SoldRoom),
      stayId: stay.id,
      status: stay.status,
      // An imported stay has no day of leaving.
      leftOn: stay.left_on ?? (stay.status === 'checked_out' ? today(ctx) : null),
      door: hasArrived(stay) ? doorOf(stay) : null,
      plan: planAt(stay.id),
    }));
}

/** Its own nights, with those that an early check-in or a late check-out takes, and none from the day that it left. */
export function nightsHeld({ start, finish, early, late, leftOn }: Lodging): Day[] {
  const end = addDays(finish, late?.takesNight ? 1 : 0);
  return nightsOf(addDays(start, early?.takesNight ? -1 : 0), leftOn && leftOn < end ? leftOn : end);
}

/** The night in progress included. */
export function nightsAhead(ctx: Context, lodging: Lodging): Day[] {
  const tonight = firstNightOnSale(ctx);
  return nightsHeld(lodging).filter((night) => night >= tonight);
}

/** The stay's own night that is nearest to `night`: the first for an earlier one, and the last for a later one. */
export function ownNightFor({ start, finish }: Lodging, night: Day): Day {
  return night < start ? start : night >= finish ? addDays(finish, -1) : night;
}

/** Its doors on the nights that its guests sleep here. */
export function ownRunsOf(lodging: Lodging): DoorRun[] {
  return runsOf(new Map([...lodging.plan].filter(([night]) => ownNightFor(lodging, night) === night)));
}

/** Puts the nights that are still ahead behind a door: all of them, or those from `from` to `to`. */
export function behind(
  ctx: Context,
  lodging: Lodging,
  door: Door,
  { from = '', to = lodging.finish }: Partial<NightRange> = {},
): Lodging {
  const nights = nightsAhead(ctx, lodging).filter(
    (night) => from <= ownNightFor(lodging, night) && ownNightFor(lodging, night) <= to,
  );
  return withPlan(ctx, lodging, new Map([...lodging.plan, ...nights.map((night) => [night, door] as const)]));
}

/** Leaves out the nights that it does not hold, and the past ones of guests who have not come. */
export function withPlan(ctx: Context, lodging: Lodging, plan: DoorPlan): Lodging {
  const nights = new Set(hasArrived(lodging) ? nightsHeld(lodging) : nightsAhead(ctx, lodging));
  return { ...lodging, isChanged: true, plan: new Map([...plan].filter(([night]) => nights.has(night))) };
}

export const withoutDoor = (lodging: Lodging): Lodging => ({ ...lodging, isChanged: true, plan: new Map() });

/** `lodgings`, with some of them replaced. */
export function replacing(lodgings: readonly Lodging[], changed: readonly Lodging[]): Lodging[] {
  return lodgings.map((lodging) => changed.find(({ position }) => position === lodging.position) ?? lodging);
}

export function lodgingAt(lodgings: readonly Lodging[], position: number): Lodging {
  const lodging = lodgings.find((each) => each.position === position);
  if (!lodging) throw noSuchRoom('position');
  return lodging;
}
