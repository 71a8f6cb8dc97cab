import type { Text } from '@contract/language';
import { formatMoney, type Kopecks, sum } from '@contract/money';
import type { Hotel } from '../../hotel/settings/schema';
import type { PayableLine } from '../payments/payable';
import type { Line, PricedStay } from './sold';

export interface Taxes {
  /** All the VAT inside the price. */
  vat: Kopecks;
  /** The rate when the whole price has one; null with no VAT, or with several rates. */
  vatPercent: number | null;
  vatByRate: { percent: number; amount: Kopecks }[];
  touristTax: Kopecks;
}

export function taxClassOf({ kind }: Line): PayableLine['tax'] {
  return kind === 'night' || kind === 'extra_bed' ? 'lodging' : 'services';
}

/** The tax inside a price that includes it: 22/122, not 22%. */
function taxInside(amount: Kopecks, percent: number, allPercents = percent): Kopecks {
  return Math.round((amount * percent) / (100 + allPercents));
}

/** Per room and night, on lodging without VAT and without the tax itself, and never more than the night cost. */
function touristTaxOf({ taxes }: Hotel, lines: readonly Line[]): Kopecks {
  if (!taxes.touristTax) return 0;
  const { percent, minimumPerNight } = taxes.touristTax;
  const nights = new Map<string, Kopecks>();
  for (const line of lines.filter((candidate) => taxClassOf(candidate) === 'lodging')) {
    const key = `${line.room} ${line.night}`;
    nights.set(key, (nights.get(key) ?? 0) + line.total);
  }
  return sum(
    [...nights.values()].map((price) => {
      const tax = taxInside(price, percent, percent + (taxes.vat.lodging ?? 0));
      return Math.min(price, Math.max(tax, minimumPerNight));
    }),
  );
}

/** The taxes that a stay's price includes. None is ever added to it. */
export function taxesOf(hotel: Hotel, { lines }: Pick<PricedStay, 'lines'>): Taxes {
  const touristTax = touristTaxOf(hotel, lines);
  const bases = new Map<number | undefined, Kopecks>();
  for (const line of lines) {
    const percent = hotel.taxes.vat[taxClassOf(line)];
    bases.set(percent, (bases.get(percent) ?? 0) + line.total);
  }
  const vatByRate = [...bases].flatMap(([percent, base]) => {
    if (percent === undefined) return [];
    return [{ percent, amount: taxInside(base - (percent === hotel.taxes.vat.lodging ? touristTax : 0), percent) }];
  });
  return {
    vat: sum(vatByRate.map((rate) => rate.amount)),
    vatPercent: bases.size === 1 ? (vatByRate[0]?.percent ?? null) : null,
    vatByRate,
    touristTax,
  };
}

export function taxNotes(hotel: Hotel, stay: Pick<PricedStay, 'lines'>): Text[] {
  const { vatByRate, touristTax } = taxesOf(hotel, stay);
  const notes = vatByRate.map(({ percent, amount }) => {
    if (percent > 0) {
      return {
        ru: `В том числе НДС ${percent}%: ${formatMoney(amount, 'ru')}`,
        en: `Includes VAT at ${percent}%: ${formatMoney(amount, 'en')}`,
      };
    }
    return hotel.taxes.vat.lodging === 0
      ? { ru: 'Проживание: НДС 0%', en: 'Lodging: VAT at 0%' }
      : { ru: 'НДС 0%', en: 'VAT at 0%' };
  });
  if (notes.length === 0) notes.push({ ru: 'Без НДС', en: 'No VAT is charged' });
  if (touristTax > 0) {
    notes.push({
      ru: `В том числе туристический налог: ${formatMoney(touristTax, 'ru')}`,
      en: `Includes tourist tax: ${formatMoney(touristTax, 'en')}`,
    });
  }
  return notes;
}
