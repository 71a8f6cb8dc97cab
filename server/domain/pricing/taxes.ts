import type { Day } from '@contract/dates';
import type { Text } from '@contract/language';
import { amountOf, formatMoney, type Kopecks, sum } from '@contract/money';
import type { TaxExemption } from '@contract/tax-exemptions';
import type { Hotel } from '../../hotel/settings/schema';
import { groupBy } from '../../platform/db/batches';
import { isInSeason } from './rates';
import type { Line } from './sale';

export type TaxClass = keyof Hotel['taxes']['vat'];

export interface TouristRate {
  percent: number;
  minimumPerNight: Kopecks;
  exemption?: TaxExemption;
}

/** The taxes inside a price. What is sold keeps its rate, whatever becomes of the hotel's settings. */
export interface TaxRate {
  class: TaxClass;
  /** In percent; null if there is no VAT. */
  vat: number | null;
  /** Only on lodging. */
  tourist: TouristRate | null;
}

export interface Taxed {
  amount: Kopecks;
  tax: TaxRate;
  /** Tourist tax is worked out for each room and night. */
  roomNight: string;
  /** For an extra bed whose room is another payer's: that room's price, which has borne its part of the night's tax. */
  beside?: Kopecks;
}

export function taxClassOf({ kind }: Line): TaxClass {
  return kind === 'night' || kind === 'extra_bed' ? 'lodging' : 'services';
}

/** The last of the hotel's dated rates that covers the night, if any does. */
export function datedTouristRate({ taxes }: Hotel, night: Day): TouristRate | undefined {
  const rate = taxes.touristTaxRates.findLast((each) =>
    each.to === undefined ? each.from <= night : isInSeason(each, night),
  );
  return rate && { percent: rate.percent, minimumPerNight: rate.minimumPerNight };
}

export function rateNow(hotel: Hotel, taxClass: TaxClass, night?: Day | null): TaxRate {
  const { vat, touristTax } = hotel.taxes;
  const tourist = (night ? datedTouristRate(hotel, night) : undefined) ?? touristTax ?? null;
  return { class: taxClass, vat: vat[taxClass] ?? null, tourist: taxClass === 'lodging' ? tourist : null };
}

/** The tax inside a price that includes it: 22/122, not 22%. */
function taxInside(amount: Kopecks, percent: number, allPercents = percent): Kopecks {
  return Math.round((amount * percent) / (100 + allPercents));
}

export interface NightTax {
  /** The price without VAT and without the tax itself. */
  base: Kopecks;
  tax: Kopecks;
  /** The rate gave less than the minimum. */
  isMinimum: boolean;
}

/** The tourist tax inside what one room cost for one night. It is never more than that cost. */
export function touristTaxOfNight(amount: Kopecks, vat: number | null, rate: TouristRate): NightTax {
  const byRate = taxInside(amount, rate.percent, rate.percent + (vat ?? 0));
  const tax = rate.exemption ? 0 : Math.min(amount, Math.max(byRate, rate.minimumPerNight));
  const base = amount - tax - taxInside(amount - tax, vat ?? 0);
  return { base, tax, isMinimum: !rate.exemption && byRate < rate.minimumPerNight };
}

function touristTaxOf(items: readonly Taxed[]): Kopecks {
  const nights = groupBy(
    items.filter(({ tax }) => tax.tourist),
    ({ roomNight }) => roomNight,
  );
  return sum(
    [...nights.values()].map((own) => {
      const { vat = null, tourist } = own[0]?.tax ?? {};
      const beside = own[0]?.beside ?? 0;
      const taxOf = (amount: Kopecks): Kopecks => (tourist ? touristTaxOfNight(amount, vat, tourist).tax : 0);
      return taxOf(beside + amountOf(own)) - taxOf(beside);
    }),
  );
}

function vatNote(percent: number, items: readonly Taxed[]): Text {
  if (percent === 0) {
    return items.some(({ tax }) => tax.class === 'lodging')
      ? { ru: 'Проживание: НДС 0%', en: 'Lodging: VAT at 0%' }
      : { ru: 'НДС 0%', en: 'VAT at 0%' };
  }
  const amount = taxInside(amountOf(items) - touristTaxOf(items), percent);
  return {
    ru: `В том числе НДС ${percent}%: ${formatMoney(amount, 'ru')}`,
    en: `Includes VAT at ${percent}%: ${formatMoney(amount, 'en')}`,
  };
}

/** The taxes that a price includes, in words. None is ever added to it. */
export function taxNotes(items: readonly Taxed[]): Text[] {
  const byRate = items.toSorted((a, b) => (a.tax.vat ?? 0) - (b.tax.vat ?? 0));
  const notes = [...groupBy(byRate, ({ tax }) => tax.vat)].flatMap(([percent, own]) =>
    percent === null ? [] : [vatNote(percent, own)],
  );
  if (notes.length === 0) notes.push({ ru: 'Без НДС', en: 'No VAT is charged' });
  const touristTax = touristTaxOf(items);
  if (touristTax > 0) {
    notes.push({
      ru: `В том числе туристический налог: ${formatMoney(touristTax, 'ru')}`,
      en: `Includes tourist tax: ${formatMoney(touristTax, 'en')}`,
    });
  }
  return notes;
}
