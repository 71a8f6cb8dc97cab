import type { Hotel } from './settings/schema';
import { formatSeason } from './settings/seasons';

const MAX_DOORS_LISTED = 30;

function season(name: string, from: string | undefined, to: string | undefined): string[] {
  const shown = formatSeason({ from, to }, 'en');
  const ends = [shown.from && `from ${shown.from}`, shown.to && `to ${shown.to}`].filter(Boolean);
  return ends.length > 0 ? [`${name}: ${ends.join(' ')}`] : [];
}

function doors(rooms: number | string[]): string {
  if (typeof rooms === 'number') return `${rooms} with no door numbers`;
  const shown = rooms.length > MAX_DOORS_LISTED ? [...rooms.slice(0, 3), '…', ...rooms.slice(-3)] : rooms;
  return `${rooms.length} (${shown.join(', ')})`;
}

/** How the doors and the dates of a hotel file were understood, so that a slip such as 01-06 for 1 June shows. */
export function describeHotel({
  categories,
  priceRules,
  stayRules,
  tariffs,
  promoCodes,
  offers,
  taxes,
}: Hotel): string[] {
  return [
    ...categories.map((category) => `Rooms of ${category.id}: ${doors(category.rooms)}`),
    ...priceRules.flatMap(({ from, to }, index) => season(`Season priceRules[${index}]`, from, to)),
    ...stayRules.flatMap(({ from, to }, index) => season(`Stay rule stayRules[${index}]`, from, to)),
    ...tariffs.flatMap(({ id, saleFrom, saleTo }) => season(`Tariff ${id} is on sale`, saleFrom, saleTo)),
    ...promoCodes.flatMap(({ code, from, to, stayFrom, stayTo }) => [
      ...season(`Promo code ${code} is taken`, from, to),
      ...season(`Promo code ${code} is for nights`, stayFrom, stayTo),
    ]),
    ...offers.flatMap(({ id, from, to }) => season(`Offer ${id}`, from, to)),
    ...taxes.touristTaxRates.flatMap(({ percent, from, to }) => season(`Tourist tax of ${percent}%`, from, to)),
  ];
}
