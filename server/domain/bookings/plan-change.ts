import type { Day, Instant } from '@contract/dates';
import { type Kopecks, sum } from '@contract/money';
import { may } from '@contract/permissions';
import { firstNightOnSale, requireItem, today } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import type { Actor } from '../../platform/base/actor';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { forbidden } from '../../platform/http/access';
import { type Demand, spanOf } from '../inventory/claims';
import type { Stock } from '../inventory/stock';
import { assertNoBreach, type Breach, breachesOfChange } from '../pricing/breaches';
import { penaltyAt } from '../pricing/cancellation';
import { assertRoomCount } from '../pricing/choices';
import { hasDiscount, tariffsKnownTo } from '../pricing/code-tariffs';
import { assertBookableDates, assertSpan } from '../pricing/dates';
import { type Deal, withDeal } from '../pricing/deals';
import { linesOf, totalOf } from '../pricing/lines';
import { misfitOf } from '../pricing/promo-codes';
import { choiceOf, isSameChoice, reprice, type WantedRoom } from '../pricing/reprice';
import type { PromoRule, Sale, SoldRoom } from '../pricing/sale';
import { type TimeWishes, withoutTimes, withTimes } from '../pricing/stay-times';
import { withSoldOptions } from '../pricing/still-sold';
import type { ExtraWish, RoomWish } from '../pricing/wish';
import type { NamedDoors } from './lodge-change';
import { assertManagedHere, assertMayAlter, isLockedFor, isSameToMaster, managedElsewhere } from './master';
import { assertStatus, departureFrom, hasArrived, wrongStatus } from './status';
import { noSuchRoom, type RoomStay, stayAt, type StoredBooking } from './stored';

/** With a `position` it replaces that room of the booking; without one it is added. */
export interface ChangedRoom extends RoomWish, TimeWishes {
  position?: number;
  /** Dates of this room's own. */
  start?: Day;
  finish?: Day;
}

/** What is to be different about a booking. Whatever is left out stays as it is. */
export interface Change {
  /** A new first arrival or last departure is every room's, unless that room has left. */
  start?: Day;
  finish?: Day;
  rooms?: ChangedRoom[];
  /** The whole new list. */
  extras?: ExtraWish[];
  /** The positions of the rooms that are given up. */
  removed?: number[];
  waivesPenalty?: boolean;
  /** These two are for staff. */
  doors?: NamedDoors;
  deal?: Deal;
}

/** The sale that a change asks for, before it has a price. */
export interface Outline {
  start: Day;
  finish: Day;
  rooms: WantedRoom[];
  demands: Demand[];
}

export interface ChangePlan {
  sale: Sale;
  /** Charged now, for whatever the change gives up after its deadline. */
  penalty: Kopecks;
}

export function assertMayWaive(actor: Actor, waivesPenalty: boolean | undefined): void {
  if (waivesPenalty && !may(actor, 'money')) throw forbidden();
}

/** A guest who is in the house has slept the nights before today, and one who has left will sleep no more. */
function firstOpenNightOf(ctx: Context, stay: RoomStay | undefined): Day {
  if (stay?.status === 'checked_out') return stay.finish;
  return stay?.status === 'checked_in' ? today(ctx) : '';
}

function assertDates(
  ctx: Context,
  stay: RoomStay | undefined,
  { start, finish }: WantedRoom,
  booking: StoredBooking,
): void {
  const was = stay ?? booking;
  if (start === was.start && finish === was.finish) return;
  if (start !== was.start) {
    if (!stay || !hasArrived(stay)) return assertBookableDates(ctx, start, finish);
    throw invalid('start', {
      ru: 'гость уже заселился, день заезда не меняется',
      en: 'the guest has checked in, so the arrival date cannot change',
    });
  }
  assertSpan(start, finish, ctx.hotel.booking.maxNights);
  if (finish < firstNightOnSale(ctx))
    throw invalid('finish', { ru: 'этот день уже прошёл', en: 'this day has passed' }, 'date_past');
}

function wantedRooms(ctx: Context, booking: StoredBooking, change: Change): WantedRoom[] {
  const { rooms } = booking.sale;
  const wanted = new Map<number, WantedRoom>();
  const want = (
    position: number,
    choice: RoomWish,
    field: string,
    own: Pick<ChangedRoom, 'start' | 'finish'> = {},
  ): void => {
    const stay = stayAt(booking, position);
    const dateOf = (edge: 'start' | 'finish'): Day => {
      const moved = change[edge] !== booking[edge] && stay?.status !== 'checked_out' ? change[edge] : undefined;
      return own[edge] ?? moved ?? (stay ?? booking)[edge];
    };
    wanted.set(position, {
      position,
      choice,
      field,
      start: dateOf('start'),
      finish: dateOf('finish'),
      firstOpenNight: firstOpenNightOf(ctx, stay),
    });
  };
  rooms.forEach((room, index) => want(room.position, choiceOf(room), `rooms[${index}]`));
  let nextPosition = Math.max(...wanted.keys()) + 1;
  change.removed?.forEach((position, index) => {
    if (!wanted.delete(position)) throw noSuchRoom(`deleted[${index}]`);
  });
  change.rooms?.forEach(({ position, start, finish, early: _early, late: _late, ...choice }, index) => {
    const field = `rooms[${index}]`;
    if (position !== undefined && !(wanted.has(position) && stayAt(booking, position)))
      throw noSuchRoom(`${field}.position`);
    want(position ?? nextPosition++, choice, field, { start, finish });
  });
  if (wanted.size === 0) {
    const text = {
      ru: 'должен остаться хотя бы один номер, иначе отмените бронирование',
      en: 'at least one room must remain; otherwise, cancel the booking',
    };
    throw invalid('deleted', text);
  }
  return [...wanted.values()];
}

function assertArrivedRoomsStay({ stays, sale }: StoredBooking, rooms: readonly WantedRoom[]): void {
  const arrived = stays.filter(hasArrived);
  if (arrived.length === 0) return;
  const wantedAt = (position: number): WantedRoom | undefined => rooms.find((room) => room.position === position);
  if (rooms.length > stays.length || arrived.some(({ position }) => !wantedAt(position))) {
    throw invalid('rooms', {
      ru: 'после заселения число номеров не меняется, оформите отдельное бронирование',
      en: 'the number of rooms is fixed after check-in; make a separate booking',
    });
  }
  for (const [index, sold] of sale.rooms.entries()) {
    const wanted = wantedAt(sold.position);
    const isSame = wanted?.finish === sold.finish && isSameChoice(wanted.choice, choiceOf(sold));
    if (stays[index]?.status === 'checked_out' && !isSame) throw wrongStatus('checked_out');
  }
}

/** All that staff can change in a linked system's booking. */
function isOfTimesOrDoors({ sale }: StoredBooking, change: Change, rooms: readonly WantedRoom[]): boolean {
  const isAsSold = ({ position, start, finish, choice }: WantedRoom): boolean =>
    sale.rooms.some(
      (sold) =>
        sold.position === position &&
        sold.start === start &&
        sold.finish === finish &&
        isSameChoice(choice, choiceOf(sold)),
    );
  return !change.deal && !change.extras && rooms.length === sale.rooms.length && rooms.every(isAsSold);
}

/** Refuses whatever is wrong with a change regardless of prices and of who else has booked. */
export function outlineChange(ctx: Context, actor: Actor, booking: StoredBooking, change: Change): Outline {
  if (!may(actor, 'bookings')) assertManagedHere(actor, booking);
  if (may(actor, 'bookings')) assertStatus(booking, ['confirmed', 'checked_in']);
  else for (const stay of booking.stays) assertStatus(stay, ['confirmed']);
  assertMayWaive(actor, change.waivesPenalty);
  const rooms = wantedRooms(ctx, booking, change);
  if (!isOfTimesOrDoors(booking, change, rooms)) assertMayAlter(actor, booking);
  assertRoomCount(actor, rooms.length, booking.stays.length);
  for (const room of rooms) assertDates(ctx, stayAt(booking, room.position), room, booking);
  assertArrivedRoomsStay(booking, rooms);
  return {
    ...spanOf(rooms),
    rooms,
    demands: rooms.map(({ choice, start, finish }) => ({ category: choice.category, start, finish })),
  };
}

function withoutCarriedPenalty(room: SoldRoom): SoldRoom {
  const { atLeast: _carried, ...rule } = room.cancellation;
  return { ...room, cancellation: rule };
}

/**
 * A change never lowers a penalty that is already due. The changed room carries it into its terms, and what the room
 * is now too cheap to carry, or all of it if the room is given up, is charged at once. A room that has arrived has none.
 */
function carryPenalties(booking: StoredBooking, sale: Sale, now: Instant): ChangePlan {
  const old = booking.sale;
  const isAwaited = ({ position }: SoldRoom): boolean =>
    (stayAt(booking, position)?.status ?? 'confirmed') === 'confirmed';
  const dueFor = new Map(
    old.rooms
      .filter(isAwaited)
      .map((room) => [room.position, penaltyAt(room.cancellation, linesOf(old, room.position), now)]),
  );
  const carried = (position: number): Kopecks => Math.min(dueFor.get(position) ?? 0, totalOf(linesOf(sale, position)));
  const rooms = sale.rooms.map((room) => {
    if (!isAwaited(room)) return room;
    const atLeast = carried(room.position);
    const rule = withoutCarriedPenalty(room).cancellation;
    if (atLeast <= penaltyAt(rule, linesOf(sale, room.position), now)) return { ...room, cancellation: rule };
    return { ...room, cancellation: { ...rule, freeUntil: null, atLeast } };
  });
  return { sale: { ...sale, rooms }, penalty: sum([...dueFor].map(([position, due]) => due - carried(position))) };
}

/** Refuses a guest what breaks a condition of sale, and gives staff the ones that they would override. */
export function checkConditions(ctx: Context, actor: Actor, { sale }: StoredBooking, { rooms }: Outline): Breach[] {
  const byStaff = may(actor, 'bookings');
  const breaches = rooms.flatMap(({ position, choice, start, finish, field }) => {
    const was = sale.rooms.find((room) => room.position === position);
    if (!byStaff && was?.tariff !== choice.tariff)
      requireItem(tariffsKnownTo(ctx.hotel, sale), choice.tariff, `${field}.tariff`, 'unknown_tariff');
    return breachesOfChange(ctx, sale, { ...choice, start, finish, field }, was);
  });
  if (!byStaff) assertNoBreach(breaches);
  return breaches;
}

/** A code with no discount has none to lose, and stays for the tariff that it opened. */
function promoKept(hotel: Hotel, { promo }: Sale, outline: Outline): PromoRule | undefined {
  const categories = outline.demands.map(({ category }) => category);
  return promo && hasDiscount(promo) && misfitOf(hotel, promo, { ...outline, categories }) ? undefined : promo;
}

export function planChange(
  ctx: Context,
  actor: Actor,
  stock: Stock,
  booking: StoredBooking,
  outline: Outline,
  change: Change,
): ChangePlan {
  const old = booking.sale;
  const timesAt = (position: number): TimeWishes => change.rooms?.find((room) => room.position === position) ?? {};
  if (isLockedFor(actor, booking)) {
    const sale = withTimes(ctx.hotel, withoutTimes(old), old, timesAt);
    if (!isSameToMaster(old, sale)) throw managedElsewhere(actor, booking);
    return { sale, penalty: 0 };
  }
  const stays = outline.rooms.map(({ position, finish }) => ({
    status: stayAt(booking, position)?.status ?? 'confirmed',
    finish,
  }));
  const byStaff = may(actor, 'bookings');
  const repriced = reprice(
    byStaff ? { ...ctx, hotel: withSoldOptions(ctx.hotel, old) } : ctx,
    stock,
    withoutTimes(old),
    {
      ...outline,
      finish: departureFrom(stays),
      extras: change.extras?.map(({ id, quantity }) => ({ id, quantity })) ?? old.extras,
      userId: booking.user_id,
      promo: promoKept(ctx.hotel, old, outline),
      byStaff,
    },
  );
  const timed = withTimes(ctx.hotel, repriced, old, timesAt);
  const sale = change.deal ? withDeal(timed, change.deal) : timed;
  // A lower price that staff agree to brings no penalty, as giving up a room would.
  if (change.waivesPenalty || change.deal)
    return { sale: { ...sale, rooms: sale.rooms.map(withoutCarriedPenalty) }, penalty: 0 };
  return carryPenalties(booking, sale, ctx.now());
}
