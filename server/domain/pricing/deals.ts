import { allocate, formatMoney, type Kopecks, percentOf } from '@contract/money';
import { invalid } from '../../platform/base/refusal';
import { beforePointsOf, withLines } from './discounts';
import { linesOf, takeOff, totalOf } from './lines';
import type { Line, Sale, SoldRoom } from './sale';

/** What staff have agreed with the buyer: one of a price for everything, a sum off, or a share off. */
export interface Deal {
  total?: Kopecks;
  discount?: Kopecks;
  percent?: number;
}

const isNight = ({ kind }: Line): boolean => kind === 'night';

/** An agreed price is simply the price, and no discount. It is the nights that change, while they can carry it. */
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

/** Gives the lines that a change adds what was agreed for the rest. `freed` is the discount of the lines that it drops. */
export function carryDeal(parts: readonly { room: SoldRoom | null; added: Line[] }[], freed: Kopecks): void {
  for (const { room, added } of parts) {
    const { nightPrice, percent } = room?.agreed ?? {};
    if (nightPrice !== undefined) {
      for (const line of added.filter(isNight))
        Object.assign(line, { beforeDiscount: nightPrice, total: nightPrice, promoOff: undefined });
    }
    if (percent) takeOff(added, percentOf(totalOf(added), percent), 'agreedOff');
  }
  if (!parts.some(({ room }) => room?.agreed?.percent))
    takeOff(
      parts.flatMap(({ added }) => added),
      freed,
      'agreedOff',
    );
}
