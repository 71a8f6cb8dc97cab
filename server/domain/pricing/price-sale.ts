import { type Day, nightsOf } from '@contract/dates';
import { sum } from '@contract/money';
import { nameOf } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import type { Stock } from '../inventory/stock';
import { cancellationRule } from './cancellation';
import { assertNotTooLate, type CheckedExtra, type CheckedRoom, checkExtras, checkRooms } from './choices';
import { assertBookableDates } from './dates';
import { applyDiscounts, type Buyer, discountsOf } from './discounts';
import { extraLine, roomLines, totalOf } from './lines';
import { payingGuests } from './occupancy';
import type { Sale, SoldRoom } from './sale';
import type { Wish } from './wish';

export interface CheckedWish {
  start: Day;
  finish: Day;
  rooms: CheckedRoom[];
  extras: CheckedExtra[];
}

/** Refuses whatever is wrong with a stay regardless of who else has booked. */
export function checkWish(ctx: Context, wish: Wish, { heedsMinNights = true } = {}): CheckedWish {
  assertBookableDates(ctx, wish.start, wish.finish);
  assertNotTooLate(ctx, wish.start, wish.extras ?? []);
  return {
    start: wish.start,
    finish: wish.finish,
    rooms: checkRooms(ctx, wish, heedsMinNights),
    extras: checkExtras(ctx.hotel, wish),
  };
}

export function soldRoom(
  hotel: Hotel,
  room: CheckedRoom,
  position: number,
  { start, finish }: { start: Day; finish: Day },
): SoldRoom {
  const { category, tariff, adults, children, bed, meal, extraBeds, cots } = room;
  return {
    position,
    start,
    finish,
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
    includes: [tariff.description, ...category.amenities].filter((text) => text.ru !== ''),
    cancellation: cancellationRule(hotel, tariff, start),
  };
}

export function priceSale(hotel: Hotel, stock: Stock, wish: CheckedWish, buyer: Buyer): Sale {
  const nights = nightsOf(wish.start, wish.finish);
  const guests = sum(wish.rooms.map((room) => payingGuests(hotel, room)));
  const groups = [
    ...wish.rooms.map((room, position) => ({
      category: room.category.id,
      lines: roomLines(hotel, stock, room, position, nights),
    })),
    { category: null, lines: wish.extras.map((extra) => extraLine(extra, nights.length, guests)) },
  ];
  applyDiscounts(hotel, buyer, groups);
  const lines = groups.flatMap((group) => group.lines);
  return {
    start: wish.start,
    finish: wish.finish,
    rooms: wish.rooms.map((room, position) => soldRoom(hotel, room, position, wish)),
    extras: wish.extras.map(({ extra, quantity }) => ({ id: extra.id, quantity })),
    lines,
    discounts: discountsOf(lines),
    promo: buyer.promo,
    total: totalOf(lines),
  };
}
