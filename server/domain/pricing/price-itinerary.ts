import type { Stay } from '@contract/api/stay';
import { type Day, nightsOf } from '@contract/dates';
import { sum } from '@contract/money';
import { nameOf } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import type { Stock } from '../inventory/stock';
import { cancellationRule } from './cancellation';
import { type CheckedExtra, type CheckedRoom, checkExtras, checkRooms } from './choices';
import { assertBookableDates } from './dates';
import { applyDiscounts, type Buyer, discountsOf } from './discounts';
import { extraLine, roomLines, totalOf } from './lines';
import { payingGuests } from './occupancy';
import type { PricedStay, SoldRoom } from './sold';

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

export function soldRoom(hotel: Hotel, room: CheckedRoom, position: number, start: Day): SoldRoom {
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
    includes: [tariff.description, ...category.amenities].filter((text) => text.ru !== ''),
    cancellation: cancellationRule(hotel, tariff, start),
  };
}

export function priceStay(hotel: Hotel, stock: Stock, stay: CheckedStay, buyer: Buyer): PricedStay {
  const nights = nightsOf(stay.start, stay.finish);
  const guests = sum(stay.rooms.map((room) => payingGuests(hotel, room)));
  const groups = [
    ...stay.rooms.map((room, position) => ({
      category: room.category.id,
      lines: roomLines(hotel, stock, room, position, nights),
    })),
    { category: null, lines: stay.extras.map((extra) => extraLine(extra, nights.length, guests)) },
  ];
  applyDiscounts(hotel, buyer, groups);
  const lines = groups.flatMap((group) => group.lines);
  return {
    start: stay.start,
    finish: stay.finish,
    rooms: stay.rooms.map((room, position) => soldRoom(hotel, room, position, stay.start)),
    extras: stay.extras.map(({ extra, quantity }) => ({ id: extra.id, quantity })),
    lines,
    discounts: discountsOf(lines),
    promo: buyer.promo,
    total: totalOf(lines),
  };
}
