import type { BookingStatus, Change, ChangedRoom } from '@contract/api/bookings';
import type { Day, Instant } from '@contract/dates';
import { MAX_ROOMS_PER_BOOKING } from '@contract/limits';
import { type Kopecks, sum } from '@contract/money';
import { firstNightOnSale, today } from '../../hotel/lookup';
import { invalid, type Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { forbidden } from '../../platform/http/access';
import type { Stock } from '../inventory/stock';
import { penaltyAt } from '../pricing/cancellation';
import { assertBookableDates, assertSpan } from '../pricing/dates';
import { linesOf, totalOf } from '../pricing/lines';
import { stayProblem } from '../pricing/promo-codes';
import { choiceOf, reprice, type WantedRoom } from '../pricing/reprice';
import type { PricedStay, SoldRoom } from '../pricing/sold';
import { assertStatus } from './status';
import type { StoredBooking } from './stored';

/** The stay that a change asks for, before it has a price. */
export interface Outline {
  start: Day;
  finish: Day;
  rooms: WantedRoom[];
  categories: string[];
}

export interface ChangePlan {
  stay: PricedStay;
  /** Charged now, for whatever the change gives up after its deadline. */
  penalty: Kopecks;
}

export function changeableStatuses(byStaff: boolean): BookingStatus[] {
  return byStaff ? ['confirmed', 'checked_in'] : ['confirmed'];
}

/** A guest who is in the house has slept the nights before today. */
export function firstOpenNight(ctx: Context, { status }: StoredBooking): Day {
  return status === 'checked_in' ? today(ctx) : '';
}

export function noSuchRoom(field: string): Refusal {
  return invalid(field, { ru: 'в бронировании нет такого номера', en: 'the booking has no such room' }, 'unknown_room');
}

export function assertMayWaive({ waive_penalty }: { waive_penalty?: boolean }, byStaff: boolean): void {
  if (waive_penalty && !byStaff) throw forbidden();
}

function assertDates(ctx: Context, { status, stay }: StoredBooking, start: Day, finish: Day): void {
  if (start === stay.start && finish === stay.finish) return;
  if (start !== stay.start) {
    if (status !== 'checked_in') return assertBookableDates(ctx, start, finish);
    throw invalid('start', {
      ru: 'гость уже заселился, день заезда не меняется',
      en: 'the guest has checked in, so the arrival stays',
    });
  }
  assertSpan(start, finish, ctx.hotel.booking.maxNights);
  if (finish < firstNightOnSale(ctx))
    throw invalid('finish', { ru: 'этот день уже прошёл', en: 'this day has passed' }, 'date_past');
}

function wantedRooms({ rooms }: PricedStay, changed: readonly ChangedRoom[], deleted: readonly number[]): WantedRoom[] {
  const wanted = new Map<number, WantedRoom>(
    rooms.map((room, index) => [
      room.position,
      { position: room.position, choice: choiceOf(room), field: `rooms[${index}]` },
    ]),
  );
  let nextPosition = Math.max(...wanted.keys()) + 1;
  deleted.forEach((position, index) => {
    if (!wanted.delete(position)) throw noSuchRoom(`deleted[${index}]`);
  });
  changed.forEach(({ position: named, ...choice }, index) => {
    const field = `rooms[${index}]`;
    if (named !== undefined && !(wanted.has(named) && rooms.some((room) => room.position === named)))
      throw noSuchRoom(`${field}.position`);
    const position = named ?? nextPosition++;
    wanted.set(position, { position, choice, field });
  });
  if (wanted.size === 0) {
    const text = {
      ru: 'должен остаться хотя бы один номер, иначе отмените бронирование',
      en: 'one room must stay; otherwise cancel the booking',
    };
    throw invalid('deleted', text);
  }
  if (wanted.size > Math.max(MAX_ROOMS_PER_BOOKING, rooms.length))
    throw invalid('rooms', { ru: `не больше ${MAX_ROOMS_PER_BOOKING}`, en: `at most ${MAX_ROOMS_PER_BOOKING}` });
  return [...wanted.values()];
}

/** Refuses whatever is wrong with a change regardless of prices and of who else has booked. */
export function outlineChange(ctx: Context, booking: StoredBooking, change: Change, byStaff: boolean): Outline {
  const { changed = {}, deleted = [] } = change;
  const { start = booking.start, finish = booking.finish } = changed;
  assertStatus(booking, changeableStatuses(byStaff));
  assertMayWaive(change, byStaff);
  assertDates(ctx, booking, start, finish);
  const rooms = wantedRooms(booking.stay, changed.rooms ?? [], deleted);
  if (booking.status === 'checked_in' && (deleted.length > 0 || rooms.length > booking.stay.rooms.length)) {
    throw invalid('rooms', {
      ru: 'после заселения число номеров не меняется, оформите отдельное бронирование',
      en: 'the number of rooms is fixed after check-in; make a separate booking',
    });
  }
  return { start, finish, rooms, categories: rooms.map(({ choice }) => choice.category) };
}

function withoutCarriedPenalty(room: SoldRoom): SoldRoom {
  const { atLeast: _carried, ...rule } = room.cancellation;
  return { ...room, cancellation: rule };
}

/**
 * A change never lowers a penalty that is already due. The changed room carries it into its terms, and what the room
 * is now too cheap to carry, or all of it if the room is given up, is charged at once.
 */
function carryPenalties(old: PricedStay, stay: PricedStay, now: Instant): ChangePlan {
  const dueFor = new Map(
    old.rooms.map((room) => [room.position, penaltyAt(room.cancellation, linesOf(old, room.position), now)]),
  );
  const carried = (position: number): Kopecks => Math.min(dueFor.get(position) ?? 0, totalOf(linesOf(stay, position)));
  const rooms = stay.rooms.map((room) => {
    const atLeast = carried(room.position);
    const rule = withoutCarriedPenalty(room).cancellation;
    if (atLeast <= penaltyAt(rule, linesOf(stay, room.position), now)) return { ...room, cancellation: rule };
    return { ...room, cancellation: { ...rule, freeUntil: null, atLeast } };
  });
  return { stay: { ...stay, rooms }, penalty: sum([...dueFor].map(([position, due]) => due - carried(position))) };
}

export function planChange(
  ctx: Context,
  stock: Stock,
  booking: StoredBooking,
  outline: Outline,
  change: Change,
  byStaff: boolean,
): ChangePlan {
  const old = booking.stay;
  const stay = reprice(ctx, stock, old, {
    ...outline,
    extras: change.changed?.extras?.map(({ id, quantity }) => ({ id, quantity })) ?? old.extras,
    firstOpenNight: firstOpenNight(ctx, booking),
    userId: booking.user_id,
    promo: old.promo && stayProblem(ctx.hotel, old.promo, outline) === null ? old.promo : undefined,
    ignoreMinNights: byStaff,
  });
  if (change.waive_penalty) return { stay: { ...stay, rooms: stay.rooms.map(withoutCarriedPenalty) }, penalty: 0 };
  if (booking.status === 'checked_in') return { stay, penalty: 0 };
  return carryPenalties(old, stay, ctx.now());
}
