import type { CalendarNight } from '@contract/api/search';
import { addDays, type Day, nightsOf } from '@contract/dates';
import { MAX_CALENDAR_NIGHTS } from '@contract/limits';
import { firstNightOnSale } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Hotel } from '../../hotel/settings/schema';
import { readStock } from '../inventory/stock';
import { tariffsKnownWith } from './code-tariffs';
import { assertSpan } from './dates';
import { OfferFinder, type Wanted } from './offers';
import { isInSeason } from './rates';
import { exceedsCapacity } from './search';
import { isArrivalClosed, minNightsOn } from './stay-rules';

export type NightRules = Pick<CalendarNight, 'min_nights' | 'no_arrival'>;

/** The stay rules for a booking of several rooms: the strictest of each kind. */
export function strictestOf(rules: readonly NightRules[]): NightRules {
  const nights = Math.max(...rules.map(({ min_nights = 1 }) => min_nights));
  return {
    ...(nights > 1 && { min_nights: nights }),
    ...(rules.some(({ no_arrival }) => no_arrival) && { no_arrival: true }),
  };
}

/** The rules that hold on a night whichever of `categories` is taken. */
export function rulesOn(hotel: Hotel, categories: readonly string[], night: Day): NightRules {
  const nights = Math.min(...categories.map((category) => minNightsOn(hotel, category, night)));
  return strictestOf([
    { min_nights: nights, no_arrival: categories.every((category) => isArrivalClosed(hotel, category, night)) },
  ]);
}

/** What one night costs at the least, and its stay rules. A tariff's minimum stay is ignored only if every tariff has one. */
export async function priceCalendar(
  ctx: Context,
  wanted: Wanted,
  ignoredHolders: readonly string[] = [],
): Promise<CalendarNight[]> {
  const { hotel } = ctx;
  assertSpan(wanted.start, wanted.finish, MAX_CALENDAR_NIGHTS);
  if (exceedsCapacity(ctx, wanted))
    return nightsOf(wanted.start, wanted.finish).map((night) => ({ night, price: null, too_many_guests: true }));

  const everyday = tariffsKnownWith(hotel).filter(({ minDaysAhead }) => minDaysAhead === undefined);
  const shortest = Math.min(...everyday.map((tariff) => tariff.minNights));
  const tariffs = hotel.tariffs.map((tariff) => (tariff.minNights <= shortest ? { ...tariff, minNights: 1 } : tariff));
  const stock = await readStock(ctx, wanted.start, wanted.finish, ignoredHolders);
  const finder = new OfferFinder({ ...ctx, hotel: { ...hotel, tariffs, stayRules: [] } }, stock);
  const firstNight = firstNightOnSale(ctx);
  async function priceNight(night: Day): Promise<CalendarNight> {
    const stay = { ...wanted, start: night, finish: addDays(night, 1) };
    const price = night < firstNight ? null : await finder.cheapest(stay);
    if (price === null || !hotel.stayRules.some((rule) => isInSeason(rule, night))) return { night, price };
    const choices = await finder.categories(stay);
    return { night, price, ...strictestOf(choices.map((categories) => rulesOn(hotel, categories, night))) };
  }
  const nights: CalendarNight[] = [];
  for (const night of nightsOf(wanted.start, wanted.finish)) nights.push(await priceNight(night));
  return nights;
}
