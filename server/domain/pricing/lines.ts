import { type Day, nightsOf } from '@contract/dates';
import type { Text } from '@contract/language';
import { allocate, type Kopecks, shareEvenly, sum } from '@contract/money';
import { nameOf } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import type { Stock } from '../inventory/stock';
import type { CheckedExtra, CheckedRoom } from './choices';
import { portionsOf } from './meals';
import { payingGuests } from './occupancy';
import { extraBedPriceIn, nightPrice } from './rates';
import type { Line, SoldRoom } from './sale';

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
  const { category, meal, extraBeds } = room;
  const guests = payingGuests(hotel, room);
  const portions = meal ? portionsOf(hotel, meal, room) : [];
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
    add('night', category.id, nameOf(category), 1, nightPrice(hotel, stock, room, night, guests));
    if (extraBeds > 0) add('extra_bed', 'extra_bed', EXTRA_BED, extraBeds, extraBedPriceIn(hotel, category));
    for (const { item, title, quantity, price } of portions) add('meal', item, title, quantity, price);
  }
  return lines;
}

/** The lines to store. A night notes its prices for other numbers of guests, which a later change is held to. */
export function soldLines(
  hotel: Hotel,
  stock: Stock,
  room: CheckedRoom,
  position: number,
  nights: readonly Day[],
): Line[] {
  const counts = Array.from({ length: room.category.adults }, (_, index) => index + 1);
  return roomLines(hotel, stock, room, position, nights).map((line) => {
    const { kind, night } = line;
    if (kind !== 'night' || night === null) return line;
    const prices = counts.map((guests) => nightPrice(hotel, stock, room, night, guests));
    return new Set(prices).size > 1 ? { ...line, byGuests: { guests: payingGuests(hotel, room), prices } } : line;
  });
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

/** The room's total, spread evenly to the kopeck: a change or a penalty needs a price for each night. */
export function evenNightLines({ position, category, categoryName, start, finish }: SoldRoom, total: Kopecks): Line[] {
  const nights = nightsOf(start, finish);
  const shares = shareEvenly(total, nights.length);
  return nights.map((night, index) => {
    const share = shares[index] ?? 0;
    return {
      kind: 'night',
      item: category,
      room: position,
      night,
      title: categoryName,
      quantity: 1,
      beforeDiscount: share,
      total: share,
    };
  });
}
