import { type Day, daysBetween, weekdayOf } from '@contract/dates';
import { type Kopecks, KOPECKS_PER_ROUBLE, percentOf } from '@contract/money';
import type { Category, PriceRule, Tariff } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import type { Stock } from '../inventory/stock';

export function isInSeason({ from, to }: Pick<PriceRule, 'from' | 'to'>, night: Day): boolean {
  if (from === undefined || to === undefined) return true;
  const day = night.slice(-from.length);
  // A yearly season may run over the New Year.
  return from <= to ? from <= day && day <= to : from <= day || day <= to;
}

export function appliesTo(
  rule: Pick<PriceRule, 'from' | 'to' | 'categories' | 'weekdays'>,
  category: string,
  night: Day,
): boolean {
  return (
    isInSeason(rule, night) &&
    (rule.categories?.includes(category) ?? true) &&
    (rule.weekdays?.includes(weekdayOf(night)) ?? true)
  );
}

function adjust(price: Kopecks, change: { price?: Kopecks; percent: number }): Kopecks {
  const base = change.price ?? price;
  return change.percent === 0 ? base : percentOf(base, 100 + change.percent);
}

/** A night's price, and what some number of guests pay in its place. */
interface Rate {
  usual: Kopecks;
  own: Kopecks;
}

function listedFor({ guestPrices }: Pick<PriceRule, 'guestPrices'>, guests: number | undefined): Kopecks | undefined {
  return guestPrices?.find((each) => each.guests === guests)?.price;
}

/** What the guests pay once the usual price is `price`: the same share of it, in whole roubles. */
function inProportion({ usual, own }: Rate, price: Kopecks): Kopecks {
  if (own === usual || usual === 0) return price;
  return Math.round((price * (own / usual)) / KOPECKS_PER_ROUBLE) * KOPECKS_PER_ROUBLE;
}

function afterRule(rate: Rate, rule: PriceRule, guests: number | undefined): Rate {
  const usual = adjust(rate.usual, rule);
  if (rate.own === rate.usual && !rule.guestPrices) return { usual, own: usual };
  const unlisted = rule.price === undefined || rule.guestPrices ? rule.price : inProportion(rate, rule.price);
  return { usual, own: adjust(rate.own, { price: listedFor(rule, guests) ?? unlisted, percent: rule.percent }) };
}

/** A category's price for one night, before any tariff. `guests` are those in its main beds. */
export function basePrice(hotel: Hotel, stock: Stock, category: Category, night: Day, guests?: number): Kopecks {
  let rate = { usual: category.price, own: listedFor(category, guests) ?? category.price };
  for (const rule of hotel.priceRules) if (appliesTo(rule, category.id, night)) rate = afterRule(rate, rule, guests);
  const deskPrice = stock.deskPrice(category, night);
  return deskPrice === null ? rate.own : inProportion(rate, deskPrice);
}

/** `guests` are all who pay, on extra beds too. */
export function nightPrice(
  hotel: Hotel,
  stock: Stock,
  { category, tariff }: { category: Category; tariff: Tariff },
  night: Day,
  guests: number,
): Kopecks {
  return adjust(basePrice(hotel, stock, category, night, Math.min(guests, category.adults)), tariff);
}

export function extraBedPriceIn(hotel: Hotel, category: Category): Kopecks {
  return category.extraBedPrice ?? hotel.extraBedPrice;
}

export function isOnSale(tariff: Tariff, category: Category, today: Day): boolean {
  return (
    (tariff.categories?.includes(category.id) ?? true) &&
    (tariff.saleFrom ?? today) <= today &&
    today <= (tariff.saleTo ?? today)
  );
}

export function isEarlyEnough({ minDaysAhead }: Tariff, today: Day, start: Day): boolean {
  return minDaysAhead === undefined || daysBetween(today, start) >= minDaysAhead;
}
