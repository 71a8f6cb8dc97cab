import type { CalendarNight } from '@contract/api/search';
import { addDays, type Day, nightsOf } from '@contract/dates';
import { sum } from '@contract/money';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { beyond, countByNight, firstShortOf } from '../inventory/claims';
import { beforePointsOf } from '../pricing/discounts';
import { linesOf } from '../pricing/lines';
import { priceCalendar } from '../pricing/search';
import { stockForChange } from './apply-change';
import type { ChangedRoom } from './plan-change';
import { holderOf, type StoredBooking } from './stored';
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
    tariffs: only(hotel.tariffs, room.tariff),
  };
  const wanted = { ...span, parties: [room], buyer: { userId: booking.user_id } };
  const onSale = await priceCalendar({ ...ctx, hotel: narrowed }, wanted, [
    holderOf(booking.id),
    changeHolderOf(booking.id),
  ]);

  const sold = booking.sale.rooms.find(({ position }) => position === room.position);
  if (sold?.category !== room.category || sold.tariff !== room.tariff) return onSale;
  const own = groupBy(linesOf(booking.sale, sold.position), ({ night }) => night);
  return onSale.map((night) => {
    const lines = own.get(night.night);
    return lines && !night.too_many_guests ? { night: night.night, price: beforePointsOf(lines) } : night;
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
  for (const room of rooms) prices.push(await nightPrices(ctx, booking, room, span));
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
      ...(priced.some(({ too_many_guests }) => too_many_guests) && { too_many_guests: true }),
    };
  });
}
