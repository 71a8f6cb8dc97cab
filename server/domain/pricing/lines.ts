import type { Day } from '@contract/dates';
import type { Text } from '@contract/language';
import { allocate, sum, type Kopecks } from '@contract/money';
import { nameOf } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import type { Stock } from '../inventory/stock';
import type { CheckedExtra, CheckedRoom } from './choices';
import { payingGuests } from './occupancy';
import { nightPrice } from './rates';
import type { Line } from './sale';

const EXTRA_BED: Text = { ru: 'Дополнительная кровать', en: 'Extra bed' };

export const totalOf = (lines: readonly Line[]): Kopecks => sum(lines.map((line) => line.total));
export const beforeDiscountOf = (lines: readonly Line[]): Kopecks => sum(lines.map((line) => line.beforeDiscount));

/** One room's lines, or with null the extras'. */
export function linesOf({ lines }: { lines: readonly Line[] }, room: number | null): Line[] {
  return lines.filter((line) => line.room === room);
}

/** One line per night for the room, its extra beds and its meals, so that a change can keep a night's price. */
export function roomLines(
  hotel: Hotel,
  stock: Stock,
  room: CheckedRoom,
  position: number,
  nights: readonly Day[],
): Line[] {
  const { category, tariff, meal, extraBeds } = room;
  const eaters = payingGuests(hotel, room);
  const lines: Line[] = [];
  for (const night of nights) {
    const add = (kind: Line['kind'], item: string, title: Text, quantity: number, price: Kopecks): void => {
      lines.push({
        kind,
        item,
        room: position,
        night,
        title,
        quantity,
        beforeDiscount: quantity * price,
        total: quantity * price,
      });
    };
    add('night', category.id, nameOf(category), 1, nightPrice(hotel, stock, category, tariff, night));
    if (extraBeds > 0) add('extra_bed', 'extra_bed', EXTRA_BED, extraBeds, hotel.extraBedPrice);
    if (meal) add('meal', meal.id, meal.name, eaters, meal.price);
  }
  return lines;
}

export function extraLine({ extra, quantity }: CheckedExtra, nights: number, guests: number): Line {
  const units = quantity * { stay: 1, night: nights, guest: guests, guest_night: guests * nights }[extra.per];
  const total = units * extra.price;
  return {
    kind: 'extra',
    item: extra.id,
    room: null,
    night: null,
    title: extra.name,
    quantity: units,
    beforeDiscount: total,
    total,
  };
}

/** Spreads a discount over the lines, to the kopeck and never below zero. Returns how much was really taken off. */
export function takeOff(
  lines: readonly Line[],
  wanted: Kopecks,
  noteAs?: 'promoOff' | 'pointsOff' | 'agreedOff',
): Kopecks {
  const amount = Math.min(wanted, totalOf(lines));
  if (amount === 0) return 0;
  const shares = allocate(
    amount,
    lines.map((line) => line.total),
  );
  lines.forEach((line, index) => {
    const share = shares[index] ?? 0;
    line.total -= share;
    if (noteAs) line[noteAs] = share;
  });
  return amount;
}
