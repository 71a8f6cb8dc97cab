import { allocate, formatMoney, type Kopecks, percentOf } from '@contract/money';
import { invalid } from '../../platform/base/refusal';
import { agreedOffIn, beforePointsOf, withLines } from './discounts';
import { linesOf, takeOff, totalOf } from './lines';
import type { Line, Sale, SoldRoom } from './sale';

/** What staff have agreed with the buyer: one of a price for everything, a sum off, or a share off. */
export interface Deal {
  total?: Kopecks;
  discount?: Kopecks;
  percent?: number;
}

const isNight = ({ kind }: Line): boolean => kind === 'night';

/**
 * Changes the lines' prices to add up to an agreed total, with no discount line. Only the nights change, unless they
 * would go below zero.
 */
function setTotal(lines: readonly Line[], total: Kopecks): void {
  const difference = total - totalOf(lines);
  const nights = lines.filter(isNight);
  const changed = totalOf(nights) + difference >= 0 ? nights : lines;
  const weights = changed.map((line) => (totalOf(changed) > 0 ? line.total : 1));
  allocate(Math.abs(difference), weights).forEach((share, index) => {
    const line = changed[index] as Line;
    line.total += Math.sign(difference) * share;
    line.beforeDiscount += Math.sign(difference) * share;
  });
}

function meanNightOf(lines: readonly Line[]): Kopecks {
  const nights = lines.filter(isNight);
  return Math.round(beforePointsOf(nights) / Math.max(1, nights.length));
}

/** A new deal takes the place of an earlier discount. */
export function withDeal(sale: Sale, { total, discount, percent }: Deal): Sale {
  if ([total, discount, percent].filter((given) => given !== undefined).length !== 1) {
    throw invalid('deal', {
      ru: 'нужно одно из трёх: total, discount или percent',
      en: 'give one of total, discount and percent',
    });
  }
  const lines = sale.lines.map(({ agreedOff = 0, ...line }) => ({ ...line, total: line.total + agreedOff }));
  const price = totalOf(lines);
  if (discount !== undefined && discount > price) {
    throw invalid(
      'deal.discount',
      {
        ru: `скидка больше цены: бронь стоит ${formatMoney(price, 'ru')}`,
        en: `the discount is above the price, which is ${formatMoney(price, 'en')}`,
      },
      'discount_above_price',
    );
  }
  if (total === undefined) takeOff(lines, discount ?? percentOf(price, percent ?? 0), 'agreedOff');
  else setTotal(lines, total);
  const rooms = sale.rooms.map((room) => ({
    ...room,
    agreed:
      total === undefined
        ? { nightPrice: room.agreed?.nightPrice, percent }
        : { nightPrice: meanNightOf(linesOf({ lines }, room.position)) },
  }));
  return withLines({ ...sale, rooms }, lines);
}

/** A deal is the whole booking's, so every room has the same share off. */
export const agreedPercentOf = ({ rooms }: Sale): number | undefined =>
  rooms.find(({ agreed }) => agreed?.percent)?.agreed?.percent;

interface Part {
  room: SoldRoom | null;
  kept: readonly Line[];
  added: Line[];
}

/** New nights take the place and the price of those that are dropped, so moving a stay keeps its agreed price. */
function priceAsAgreed(old: Sale, { room, kept, added }: Part): void {
  const nightPrice = room?.agreed?.nightPrice;
  if (!room || nightPrice === undefined) return;
  const dropped = linesOf(old, room.position).filter(
    (line) => isNight(line) && !kept.some((own) => isNight(own) && own.night === line.night),
  );
  added.filter(isNight).forEach((line, index) => {
    const replaced = dropped.slice(index, index + 1);
    const price = replaced.length > 0 ? beforePointsOf(replaced) + agreedOffIn(replaced) : nightPrice;
    Object.assign(line, { beforeDiscount: price, total: price, promoOff: undefined });
  });
}

/** A guest's own change adds nothing on agreed terms, but a night that is only repriced for other guests keeps them. */
export function keepDealOnSoldNights(old: Sale, parts: readonly Part[]): void {
  const percent = agreedPercentOf(old);
  for (const { room, added } of parts) {
    if (!old.rooms.some(({ position, tariff }) => position === room?.position && tariff === room.tariff)) continue;
    const sold = linesOf(old, room?.position ?? null).filter(isNight);
    for (const line of added.filter(isNight)) {
      const agreedOff = sold.find(({ night, item }) => night === line.night && item === line.item)?.agreedOff;
      if (agreedOff) takeOff([line], percent ? percentOf(line.total, percent) : agreedOff, 'agreedOff');
    }
  }
}

/**
 * Applies the booking's deal to the lines that a change adds. A fixed sum off moves only from a dropped line to a
 * similar new one.
 */
export function carryDeal(old: Sale, parts: readonly Part[]): void {
  const percent = agreedPercentOf(old);
  for (const part of parts) {
    priceAsAgreed(old, part);
    if (percent) takeOff(part.added, percentOf(totalOf(part.added), percent), 'agreedOff');
  }
  if (percent) return;
  const [kept, added] = [parts.flatMap((part) => part.kept), parts.flatMap((part) => part.added)];
  for (const kind of new Set(added.map((line) => line.kind))) {
    const alike = (lines: readonly Line[]): Line[] => lines.filter((line) => line.kind === kind);
    takeOff(alike(added), agreedOffIn(alike(old.lines)) - agreedOffIn(alike(kept)), 'agreedOff');
  }
}
