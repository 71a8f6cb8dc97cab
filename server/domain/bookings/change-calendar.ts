import type { CalendarNight } from '@contract/api/search';
import { addDays, type Day, nightsOf } from '@contract/dates';
import { type Kopecks, sum } from '@contract/money';
import { pacer } from '../../platform/base/pace';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { beyond, countByNight, firstShortOf } from '../inventory/claims';
import { beforePointsOf } from '../pricing/discounts';
import { linesOf } from '../pricing/lines';
import { priceCalendar, strictestOf } from '../pricing/calendar';
import { tariffsKnownTo } from '../pricing/code-tariffs';
import { otherGuestsIn, stepTo } from '../pricing/reprice';
import type { Line } from '../pricing/sale';
import { brokenRule, shortestStay } from '../pricing/stay-rules';
import { stockForChange } from './apply-change';
import type { ChangedRoom } from './plan-change';
import { channelHolderOf, holderOf, type StoredBooking } from './stored';
import { changeHolderOf } from './write';

/** What one room costs on each night that it can be had. */
async function nightPrices(
  ctx: Context,
  booking: StoredBooking,
  room: ChangedRoom,
  span: { start: Day; finish: Day },
): Promise<CalendarNight[]> {
  const only = <Item extends { id: string }>(items: Item[], id: string): Item[] =>
    items.filter((item) => item.id === id);
  const { hotel } = ctx;
  const narrowed = {
    ...hotel,
    categories: only(hotel.categories, room.category),
    // A night that the tariff is not sold for is not full: the quote says what is wrong with it.
    tariffs: only(tariffsKnownTo(hotel, booking.sale), room.tariff).map((tariff) => ({
      ...tariff,
      codeOnly: false,
      minDaysAhead: undefined,
    })),
  };
  const wanted = { ...span, parties: [room], buyer: { userId: booking.user_id } };
  const onSale = await priceCalendar({ ...ctx, hotel: narrowed }, wanted, [
    holderOf(booking.id),
    changeHolderOf(booking.id),
    channelHolderOf(booking.id),
  ]);

  const sold = booking.sale.rooms.find(({ position }) => position === room.position);
  if (sold?.category !== room.category || sold.tariff !== room.tariff) return onSale;
  const own = groupBy(linesOf(booking.sale, sold.position), ({ night }) => night);
  const guests = otherGuestsIn(hotel, room, sold);
  // Other guests pay their own price for the night, with the same share off.
  const priceOf = (line: Line): Kopecks =>
    Math.round(beforePointsOf([line]) * Math.max(0, 1 + stepTo(line, guests) / (line.beforeDiscount || 1)));
  return onSale.map((night) => {
    const lines = own.get(night.night);
    if (!lines || night.too_many_guests) return night;
    const alone = { category: room.category, start: night.night, finish: addDays(night.night, 1) };
    const rules = {
      min_nights: shortestStay(hotel, alone, sold),
      no_arrival: brokenRule(hotel, alone, sold)?.rule === 'no_arrival',
    };
    return { night: night.night, price: sum(lines.map(priceOf)), ...rules };
  });
}

/** The calendar of a change: the booking's own rooms, and not the hotel's cheapest. */
export async function changeCalendar(
  ctx: Context,
  booking: StoredBooking,
  rooms: readonly ChangedRoom[],
  span: { start: Day; finish: Day },
): Promise<CalendarNight[]> {
  const prices: CalendarNight[][] = [];
  const pace = pacer();
  for (const room of rooms) {
    prices.push(await nightPrices(ctx, booking, room, span));
    await pace();
  }
  const stock = await stockForChange(ctx, booking.id, span);
  const own = countByNight(booking.sale.rooms);
  return nightsOf(span.start, span.finish).map((night, index) => {
    const priced = prices.flatMap((each) => each[index] ?? []);
    const demands = rooms.map(({ category }) => ({ category, start: night, finish: addDays(night, 1) }));
    const isFree =
      priced.every(({ price }) => price !== null) && !firstShortOf(ctx, stock, beyond(countByNight(demands), own));
    return {
      night,
      price: isFree ? sum(priced.map(({ price }) => price ?? 0)) : null,
      ...(isFree && strictestOf(priced)),
      ...(priced.some(({ too_many_guests }) => too_many_guests) && { too_many_guests: true }),
    };
  });
}
