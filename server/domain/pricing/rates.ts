import { type Day, weekdayOf } from '@contract/dates';
import { type Kopecks, percentOf } from '@contract/money';
import type { Category, PriceRule, Tariff } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import type { Stock } from '../inventory/stock';

export function isInSeason({ from, to }: Pick<PriceRule, 'from' | 'to'>, night: Day): boolean {
  if (from === undefined || to === undefined) return true;
  const day = night.slice(-from.length);
  // A yearly season may run over the New Year.
  return from <= to ? from <= day && day <= to : from <= day || day <= to;
}

function adjust(price: Kopecks, change: { price?: Kopecks; percent: number }): Kopecks {
  const base = change.price ?? price;
  return change.percent === 0 ? base : percentOf(base, 100 + change.percent);
}

/** A category's price for one night, before any tariff. */
export function basePrice(hotel: Hotel, stock: Stock, category: Category, night: Day): Kopecks {
  const applies = (rule: PriceRule): boolean =>
    isInSeason(rule, night) &&
    (rule.categories?.includes(category.id) ?? true) &&
    (rule.weekdays?.includes(weekdayOf(night)) ?? true);
  return stock.deskPrice(category, night) ?? hotel.priceRules.filter(applies).reduce(adjust, category.price);
}

export function nightPrice(hotel: Hotel, stock: Stock, category: Category, tariff: Tariff, night: Day): Kopecks {
  return adjust(basePrice(hotel, stock, category, night), tariff);
}

export function isOnSale(tariff: Tariff, category: Category, today: Day): boolean {
  return (
    (tariff.categories?.includes(category.id) ?? true) &&
    (tariff.saleFrom ?? today) <= today &&
    today <= (tariff.saleTo ?? today)
  );
}
