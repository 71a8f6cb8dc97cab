import type { Text } from '@contract/language';
import { type Kopecks, sum } from '@contract/money';
import { groupBy } from '../../platform/db/batches';
import type { InvoiceLine } from './tables';

/** A line of an accountant's table, in which the price times the quantity is exactly the amount. */
export interface PricedLine {
  title: Text;
  isNight: boolean;
  vat: number | null;
  quantity: number;
  price: Kopecks;
}

/** A discount has no quantity, and is taken off the line that it belongs to. A waiver is taken off its penalty. */
function netOfDiscounts(lines: readonly InvoiceLine[]): InvoiceLine[] {
  const net: InvoiceLine[] = [];
  const latest = new Map<string, InvoiceLine>();
  for (const line of lines) {
    const key = `${line.roomNight} ${line.title.ru}`;
    const earlier = line.quantity === 0 || line.isPenalty ? latest.get(key) : undefined;
    if (earlier) {
      earlier.amount += line.amount;
    } else {
      const own = { ...line, quantity: Math.max(1, line.quantity) };
      net.push(own);
      latest.set(key, own);
    }
  }
  return net;
}

/** An amount that its quantity does not divide is sold at two prices, a kopeck apart. */
function atWholePrices({ title, isNight = false, isPenalty, tax, quantity, amount }: InvoiceLine): PricedLine[] {
  const price = Math.floor(amount / quantity);
  const dearer = amount - price * quantity;
  // The paper's totals count no VAT in a penalty.
  const shared = { title, isNight, vat: isPenalty ? null : tax.vat };
  return [
    { ...shared, quantity: quantity - dearer, price },
    { ...shared, quantity: dearer, price: price + 1 },
  ].filter((part) => part.quantity > 0);
}

/** Entries of one title, price and rate of VAT are one line. */
export function pricedLines(lines: readonly InvoiceLine[]): PricedLine[] {
  const parts = netOfDiscounts(lines).flatMap(atWholePrices);
  return [...groupBy(parts, ({ title }) => title.ru).values()]
    .flatMap((titled) => [...groupBy(titled, ({ price, vat }) => `${price} ${vat}`).values()])
    .flatMap((same) => (same[0] ? { ...same[0], quantity: sum(same.map(({ quantity }) => quantity)) } : []));
}
