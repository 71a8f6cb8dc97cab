import type { Availability, CalendarNight } from '@contract/api/search';
import { addDays, daysBetween, nightsOf } from '@contract/dates';
import { MAX_CALENDAR_NIGHTS } from '@contract/limits';
import { firstNightOnSale, lastArrival, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { readStock } from '../inventory/stock';
import { assertSpan } from './dates';
import { fits } from './occupancy';
import { OfferFinder, type Wanted } from './offers';

const MAX_ALTERNATIVES = 4;

/** Stays of the same length that can be booked, nearest first. */
async function findAlternatives(ctx: Context, wanted: Wanted): Promise<Availability['alternatives']> {
  const reach = ctx.hotel.booking.alternativeDays;
  const finder = new OfferFinder(
    ctx,
    await readStock(ctx, addDays(wanted.start, -reach), addDays(wanted.finish, reach)),
  );
  const [earliest, latest] = [today(ctx), lastArrival(ctx)];
  const found: Availability['alternatives'] = [];
  for (const shift of Array.from({ length: reach }, (_, index) => [index + 1, -index - 1]).flat()) {
    const [start, finish] = [addDays(wanted.start, shift), addDays(wanted.finish, shift)];
    const total = start < earliest || start > latest ? null : finder.cheapest({ ...wanted, start, finish });
    if (total !== null && found.push({ start, finish, total }) === MAX_ALTERNATIVES) break;
  }
  return found;
}

function obstacleFor({ hotel }: Context, { start, finish, parties }: Wanted): NonNullable<Availability['obstacle']> {
  if (parties.some((party) => !hotel.categories.some((category) => fits(hotel, category, party)))) return 'capacity';
  return hotel.tariffs.every((tariff) => tariff.minNights > daysBetween(start, finish)) ? 'min_nights' : 'sold_out';
}

export async function searchRooms(ctx: Context, wanted: Wanted): Promise<Omit<Availability, 'promo' | 'exchange'>> {
  const offers = new OfferFinder(ctx, await readStock(ctx, wanted.start, wanted.finish)).offers(wanted);
  const obstacle = offers.some((own) => own.length === 0) ? obstacleFor(ctx, wanted) : null;
  return {
    nights: daysBetween(wanted.start, wanted.finish),
    rooms: offers.map((own) => ({ offers: own })),
    obstacle,
    alternatives: obstacle === 'sold_out' ? await findAlternatives(ctx, wanted) : [],
  };
}

/** What one night costs at the least. A minimum stay is ignored only if every tariff has one. */
export async function priceCalendar(
  ctx: Context,
  wanted: Wanted,
  ignoredHolders: readonly string[] = [],
): Promise<CalendarNight[]> {
  assertSpan(wanted.start, wanted.finish, MAX_CALENDAR_NIGHTS);
  if (obstacleFor(ctx, wanted) === 'capacity')
    return nightsOf(wanted.start, wanted.finish).map((night) => ({ night, price: null, too_many_guests: true }));
  const shortest = Math.min(...ctx.hotel.tariffs.map((tariff) => tariff.minNights));
  const tariffs = ctx.hotel.tariffs.map((tariff) =>
    tariff.minNights === shortest ? { ...tariff, minNights: 1 } : tariff,
  );
  const finder = new OfferFinder(
    { ...ctx, hotel: { ...ctx.hotel, tariffs } },
    await readStock(ctx, wanted.start, wanted.finish, ignoredHolders),
  );
  const firstNight = firstNightOnSale(ctx);
  return nightsOf(wanted.start, wanted.finish).map((night) => ({
    night,
    price: night < firstNight ? null : finder.cheapest({ ...wanted, start: night, finish: addDays(night, 1) }),
  }));
}
