import { addDays, type Day, daysBetween, nightsOf } from '@contract/dates';
import { lastArrival } from '../../hotel/lookup';
import type { PromoCode } from '../../hotel/settings/promos';
import type { Context } from '../../platform/core/context';
import { readStock } from '../inventory/stock';
import { hasDiscount } from './code-tariffs';
import { coversCategory, coversNight } from './discounts';
import { OfferFinder } from './offers';
import type { Party } from './wish';

/** A season comes round within a year. Past this many of its arrivals, the hotel is taken to be full. */
const MAX_ARRIVALS_TRIED = 45;
const YEAR_DAYS = 366;

interface Dates {
  start: Day;
  finish: Day;
}

/** The first stay from `wanted` on that is as long as the code asks, lies in its season and has one of its rooms free. */
export async function datesSuiting(
  ctx: Context,
  promo: PromoCode,
  { start, finish, parties }: Dates & { parties: readonly Party[] },
): Promise<Dates | null> {
  const nights = Math.max(promo.minNights, daysBetween(start, finish));
  const arrivals = nightsOf(start, addDays(start, YEAR_DAYS))
    .filter((day) => day <= lastArrival(ctx) && coversNight(promo, day))
    .filter(
      (day) => hasDiscount(promo) || nightsOf(day, addDays(day, nights)).every((night) => coversNight(promo, night)),
    )
    .slice(0, MAX_ARRIVALS_TRIED);
  const [first, last] = [arrivals[0], arrivals.at(-1)];
  if (!first || !last || nights > ctx.hotel.booking.maxNights) return null;
  const finder = new OfferFinder(ctx, await readStock(ctx, first, addDays(last, nights)));
  for (const day of arrivals) {
    const dates = { start: day, finish: addDays(day, nights) };
    const categories = await finder.categories({ ...dates, parties, buyer: { userId: null, promo } });
    if (categories.flat().some((category) => coversCategory(promo, category))) return dates;
  }
  return null;
}
