import { type Day, nightsOf } from '@contract/dates';
import { sum } from '@contract/money';
import { nameOf } from '../../hotel/lookup';
import { findPromo } from '../../hotel/settings/promos';
import type { Category } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import type { Stock } from '../inventory/stock';
import { cancellationRule } from './cancellation';
import { assertNotTooLate, type CheckedExtra, type CheckedRoom, checkExtras, checkRooms } from './choices';
import { tariffsKnownWith } from './code-tariffs';
import { assertBookableDates } from './dates';
import { applyDiscounts, type Buyer, discountsOf } from './discounts';
import { extraLine, soldLines, totalOf } from './lines';
import { payingGuests } from './occupancy';
import type { Sale, SoldRoom } from './sale';
import { shortestStay } from './stay-rules';
import type { Wish } from './wish';

export interface CheckedWish {
  start: Day;
  finish: Day;
  rooms: CheckedRoom[];
  extras: CheckedExtra[];
}

/** Refuses whatever is wrong with a stay regardless of who else has booked. The desk sells any tariff, for any length. */
export function checkWish(ctx: Context, wish: Wish, { atDesk = false } = {}): CheckedWish {
  const { hotel } = ctx;
  const tariffs = atDesk
    ? hotel.tariffs
    : tariffsKnownWith(hotel, wish.promo ? findPromo(hotel, wish.promo) : undefined);
  assertBookableDates(ctx, wish.start, wish.finish);
  assertNotTooLate(ctx, wish.start, wish.extras ?? []);
  return {
    start: wish.start,
    finish: wish.finish,
    rooms: checkRooms({ ...ctx, hotel: { ...hotel, tariffs } }, wish, !atDesk),
    extras: checkExtras(hotel, wish),
  };
}

/** What a sold room keeps of its category, so that a later edit of the settings does not change the booking. */
export function soldCategory(category: Category): Pick<SoldRoom, 'category' | 'categoryName' | 'photo' | 'area'> {
  return {
    category: category.id,
    categoryName: nameOf(category),
    photo: category.photos[0] ?? null,
    area: category.area ?? null,
  };
}

export function soldRoom(
  hotel: Hotel,
  room: CheckedRoom,
  position: number,
  { start, finish }: { start: Day; finish: Day },
  was?: SoldRoom,
): SoldRoom {
  const { category, tariff, adults, children, bed, meal, extraBeds, cots } = room;
  const minNights = shortestStay(hotel, { category: category.id, start, finish }, was);
  return {
    position,
    start,
    finish,
    ...soldCategory(category),
    tariff: tariff.id,
    tariffName: nameOf(tariff),
    ...(tariff.codeOnly && { byCode: { meal: tariff.meal ?? null } }),
    ...(minNights > 1 && { minNights }),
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
      lines: soldLines(hotel, stock, room, position, nights),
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
