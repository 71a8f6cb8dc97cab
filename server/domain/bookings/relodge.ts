import { addDays, type Day, formatDay } from '@contract/dates';
import { firstNightOnSale, today } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import {
  beyond,
  claimRooms,
  claimsOf,
  countByNight,
  type Demand,
  everyRoomSold,
  firstShortOf,
  lockCategories,
  type NightCount,
  releaseRooms,
  roomsIn,
  spanOf,
} from '../inventory/claims';
import { linkedRefusal } from '../inventory/linked';
import { type Overstay, overstayHolderOf } from '../inventory/overstays';
import { asIfOpen, readStock } from '../inventory/stock';
import { doorTaken, freeDoorNights, lockDoors, runsOf, takePlan } from '../rooms/door-nights';
import { addRooms } from '../rooms/rooms';
import { type DoorUser, readDoorBook } from './door-book';
import { type Lodging, nightsAhead, nightsHeld } from './lodging';
import { isManagedElsewhere } from './master';
import { hasArrived } from './status';
import { channelHolderOf, holderOf, type StoredBooking } from './stored';
import { changeHolderOf, updateStay } from './write';

// The one way in which a booking's doors and claims change once it is made.

export interface Relodging {
  lodgings: Lodging[];
  /** All that the booking is to claim. An upgrade takes the better room off sale, and frees the one that was sold. */
  counts: NightCount[];
  /** The part of `counts` that it has not claimed yet. */
  extra: NightCount[];
  /** Why it cannot be, and which room's door is the cause, if one is. */
  obstacle: { refusal: Refusal; culprit?: Lodging } | null;
}

export interface RelodgingTerms {
  /** Guests cannot have a night that is closed. Staff can. */
  heedsClosure?: boolean;
  /** The booking's change that waits for money is being replaced, or is itself being applied. */
  pendingChange?: 'replaced' | 'applied';
  /** The change comes from the linked system, which may sell its own categories. */
  isMastersWord?: boolean;
  /** Finding them reads every stay in the house, so a command that saves many bookings does it once, under `lockDoors`. */
  overstays?: readonly Overstay[];
}

const categoryOn = ({ plan, category }: Lodging, night: Day): string => plan.get(night)?.category ?? category;
const oneNight = (category: string, night: Day): Demand => ({ category, start: night, finish: addDays(night, 1) });

function upgradeNights(ctx: Context, lodging: Lodging): Demand[] {
  if (lodging.status !== 'checked_in' || lodging.upgrade === 'over') return [];
  const priceOf = (id: string): number => ctx.hotel.categories.find((category) => category.id === id)?.price ?? 0;
  return nightsAhead(ctx, lodging)
    .filter((night) => priceOf(lodging.category) > priceOf(categoryOn(lodging, night)))
    .map((night) => oneNight(lodging.category, night));
}

function countsFor(ctx: Context, lodgings: readonly Lodging[], held: readonly NightCount[]): NightCount[] {
  const upgrades = (areBought: boolean): Demand[] =>
    lodgings
      .filter(({ upgrade }) => (upgrade === 'bought') === areBought)
      .flatMap((lodging) => upgradeNights(ctx, lodging));
  const needed = [
    ...lodgings.flatMap((lodging) => nightsHeld(lodging).map((night) => oneNight(categoryOn(lodging, night), night))),
    ...upgrades(true),
  ];
  const [heldFor, neededFor] = [roomsIn(held), roomsIn(countByNight(needed))];
  return countByNight([...needed, ...upgrades(false)])
    .map((count) => ({ ...count, rooms: Math.max(neededFor(count), Math.min(count.rooms, heldFor(count))) }))
    .filter(({ rooms }) => rooms > 0);
}

/**
 * Says which nights to check. Past ones are skipped, except the night before an early check-in that has no door yet.
 */
function matters(ctx: Context, changed: readonly Lodging[]): (count: NightCount) => boolean {
  const tonight = firstNightOnSale(ctx);
  const early = changed.filter(
    ({ status, plan, early }) => status === 'confirmed' && plan.size === 0 && early?.takesNight,
  );
  return ({ night, category }) =>
    night >= tonight || early.some((each) => each.category === category && addDays(night, 1) === each.start);
}

/** A linked system has sold these nights already, so taking them again is no sale of Foyer's. */
function isSoldByMaster(
  booking: StoredBooking,
  lodgings: readonly Lodging[],
  { night, category }: NightCount,
): boolean {
  return (
    isManagedElsewhere(booking) &&
    lodgings.some((own) => own.category === category && own.start <= night && night < own.finish)
  );
}

async function soldOut(
  ctx: Context,
  bookingId: number,
  changed: readonly Lodging[],
  extra: readonly NightCount[],
  terms: RelodgingTerms,
): Promise<Relodging['obstacle']> {
  const wanted = extra.filter(matters(ctx, changed));
  if (wanted.length === 0) return null;
  const { start, finish } = spanOf(wanted.map(({ category, night }) => oneNight(category, night)));
  const stock = await readStock(ctx, start, finish, [
    channelHolderOf(bookingId),
    ...changed.map(({ stayId }) => overstayHolderOf(stayId)),
    ...(terms.pendingChange === 'replaced' ? [changeHolderOf(bookingId)] : []),
  ]);
  const ours = wanted.filter(({ category }) => !terms.isMastersWord || !stock.linked.has(category));
  const short = firstShortOf(ctx, terms.heedsClosure ? stock : asIfOpen(stock), ours);
  if (!short) return null;
  const culprit = changed.find(
    ({ plan, category }) => category !== short.category && plan.get(short.night)?.category === short.category,
  );
  return { refusal: linkedRefusal(ctx, stock.linked, [short]) ?? everyRoomSold(ctx, short), culprit };
}

/** The neighbour at a door leaves on the day that this night begins, or comes on the day that it ends. */
function tooClose(door: string, night: Day, { number, comes, leaves }: DoorUser): Refusal {
  const isBefore = leaves?.day === night;
  const { day = night, time = '' } = (isBefore ? leaves : comes) ?? {};
  return new Refusal(409, 'door_taken', {
    ru: `Номер ${door} не успеют убрать: ${formatDay(day, 'ru')} гости по брони ${number} ${isBefore ? 'выезжают' : 'заезжают'} в ${time}`,
    en: `Room ${door} could not be cleaned in time: booking ${number} ${isBefore ? 'leaves' : 'arrives'} on ${formatDay(day, 'en')} at ${time}`,
  });
}

export async function doorInTheWay(
  ctx: Context,
  number: string,
  changed: readonly Lodging[],
  overstays?: readonly Overstay[],
): Promise<Relodging['obstacle']> {
  // On the morning of departure no night is ahead, yet the room must still be cleaned for its next guests.
  const leaving = changed.flatMap(({ door, finish }) =>
    door && finish === today(ctx) ? [{ ...door, start: finish, finish }] : [],
  );
  const runs = [...changed.flatMap(({ plan }) => runsOf(plan)), ...leaving];
  if (runs.length === 0) return null;
  const book = await readDoorBook(
    ctx,
    spanOf(runs),
    runs.map(({ door }) => door),
    overstays,
  );
  book.release(changed.map(({ stayId }) => stayId));
  for (const lodging of changed) {
    const obstacleTo = book.obstaclesFor(lodging);
    for (const night of nightsAhead(ctx, lodging)) {
      const door = lodging.plan.get(night)?.door;
      const user = door === undefined ? undefined : obstacleTo(door, night);
      if (door === undefined || !user) continue;
      const hasTheNight = book.userOf(door, night) === user;
      return {
        refusal: hasTheNight ? doorTaken(door, night, user.number) : tooClose(door, night, user),
        culprit: lodging,
      };
    }
    const { door, finish } = lodging;
    const next = door && finish === today(ctx) && book.tooSoonAfter(lodging, door.door);
    if (next) return { refusal: tooClose(door.door, addDays(finish, -1), next), culprit: lodging };
    book.take(lodging, number);
  }
  return null;
}

/** It takes no locks and writes nothing, so a quote asks here too. */
export async function weighLodgings(
  ctx: Context,
  booking: StoredBooking,
  lodgings: Lodging[],
  terms: RelodgingTerms = {},
): Promise<Relodging> {
  const { id, number } = booking;
  const changed = lodgings.filter(({ isChanged }) => isChanged);
  const held = await claimsOf(ctx, holderOf(id));
  const counts = countsFor(ctx, lodgings, held);
  const alsoHeld = terms.pendingChange === 'applied' ? await claimsOf(ctx, changeHolderOf(id)) : [];
  const extra = beyond(beyond(counts, held), alsoHeld);
  const unsold = extra.filter((count) => !isSoldByMaster(booking, changed, count));
  const [short, door] = [
    await soldOut(ctx, id, changed, unsold, terms),
    await doorInTheWay(ctx, number, changed, terms.overstays),
  ];
  // A taken door is a more useful reason than a full category, unless the guests are only extending their stay.
  const isDoorFirst = door && (!short || short.culprit);
  return { lodgings, counts, extra, obstacle: isDoorFirst ? door : short };
}

/** Locks all that `lodgings` take, and what they would take without their doors. */
export async function lockLodgings(tx: Tx, lodgings: readonly Lodging[]): Promise<void> {
  const doors = lodgings.flatMap(({ plan }) => runsOf(plan));
  if (doors.length > 0 || lodgings.some(({ door }) => door)) await lockDoors(tx);
  await lockCategories(tx, [...lodgings, ...doors]);
}

/** Saves what was weighed under `lockLodgings`. */
export async function saveLodgings(tx: Tx, bookingId: number, { lodgings, counts }: Relodging): Promise<void> {
  const changed = lodgings.filter(({ isChanged, stayId }) => isChanged && stayId > 0);
  for (const { stayId } of changed) await freeDoorNights(tx, { stay_id: stayId });
  for (const lodging of changed) {
    const door = hasArrived(lodging) ? lodging.door : runsOf(lodging.plan)[0];
    await takePlan(tx, lodging.stayId, lodging.plan);
    if (door) await addRooms(tx, [door]);
    await updateStay(tx, lodging.stayId, { door: door?.door ?? null, door_category: door?.category ?? null });
  }
  await releaseRooms(tx, holderOf(bookingId));
  await claimRooms(tx, { holder: holderOf(bookingId), counts });
  await tx.emit('booking.relodged', { bookingId });
  if (changed.length > 0) announceToStaff(tx, 'rooms');
}

/** Saves the first of `choices` that nothing is in the way of, and otherwise refuses with the first one's reason. */
export function relodge(tx: Tx, booking: StoredBooking, ...choices: Lodging[][]): Promise<void> {
  return relodgeOn(tx, booking, choices, {});
}

export async function relodgeOn(
  tx: Tx,
  booking: StoredBooking,
  choices: Lodging[][],
  terms: RelodgingTerms,
): Promise<void> {
  await lockLodgings(tx, choices.flat());
  let refusal: Refusal | undefined;
  for (const lodgings of choices) {
    const isMastersWord = isManagedElsewhere(booking) && tx.actor.kind === 'channel';
    const weighed = await weighLodgings(tx, booking, lodgings, { isMastersWord, ...terms });
    if (!weighed.obstacle) return saveLodgings(tx, booking.id, weighed);
    refusal ??= weighed.obstacle.refusal;
  }
  if (refusal) throw refusal;
}
