import type { Discount, Stay } from '@contract/api/stay';
import { nightsOf, type Day } from '@contract/dates';
import { percentOf, sum } from '@contract/money';
import type { Context } from '../core/context';
import { nameOf } from '../hotel/lookup';
import type { Hotel } from '../hotel/schema';
import type { Stock } from '../inventory/stock';
import { cancellationRule } from './cancellation';
import { checkExtras, checkRooms, type CheckedExtra, type CheckedRoom } from './choices';
import { assertBookableDates } from './dates';
import { extraLine, roomLines, takeOff, totalOf } from './lines';
import { payingGuests } from './occupancy';
import type { Line, PricedStay, SoldRoom } from './sold';

/** Whom a price is for. */
export interface Buyer {
  /** The signed-in guest, who gets the member price. */
  userId: number | null;
}

export interface CheckedStay {
  start: Day;
  finish: Day;
  rooms: CheckedRoom[];
  extras: CheckedExtra[];
}

/** Refuses whatever is wrong with a stay regardless of who else has booked. */
export function checkStay(ctx: Context, stay: Stay): CheckedStay {
  assertBookableDates(ctx, stay.start, stay.finish);
  return { start: stay.start, finish: stay.finish, rooms: checkRooms(ctx, stay), extras: checkExtras(ctx.hotel, stay) };
}

/** Discounts one room, or the extras. Each is rounded by itself, so the offers of a search add up to the booking. */
export function applyMemberDiscount(hotel: Hotel, buyer: Buyer, lines: readonly Line[]): number {
  return buyer.userId === null ? 0 : takeOff(lines, percentOf(totalOf(lines), hotel.loyalty.memberDiscount));
}

function soldRoom(hotel: Hotel, room: CheckedRoom, position: number, start: Day): SoldRoom {
  const { category, tariff, adults, children, bed, meal, extraBeds, cots } = room;
  return {
    position,
    category: category.id,
    categoryName: nameOf(category),
    photo: category.photos[0] ?? null,
    area: category.area ?? null,
    tariff: tariff.id,
    tariffName: nameOf(tariff),
    adults,
    children,
    bed,
    meal: meal && { id: meal.id, name: meal.name },
    extraBeds,
    cots,
    cancellation: cancellationRule(hotel, tariff, start),
  };
}

export function priceStay(hotel: Hotel, stock: Stock, stay: CheckedStay, buyer: Buyer): PricedStay {
  const nights = nightsOf(stay.start, stay.finish);
  const guests = sum(stay.rooms.map((room) => payingGuests(hotel, room)));
  const groups = [
    ...stay.rooms.map((room, position) => roomLines(hotel, stock, room, position, nights)),
    stay.extras.map((extra) => extraLine(extra, nights.length, guests)),
  ];
  const member = sum(groups.map((group) => applyMemberDiscount(hotel, buyer, group)));
  const discounts: Discount[] = member > 0 ? [{ kind: 'member', amount: member }] : [];
  const lines = groups.flat();
  return {
    start: stay.start,
    finish: stay.finish,
    rooms: stay.rooms.map((room, position) => soldRoom(hotel, room, position, stay.start)),
    extras: stay.extras.map(({ extra, quantity }) => ({ id: extra.id, quantity })),
    lines,
    discounts,
    total: totalOf(lines),
  };
}
