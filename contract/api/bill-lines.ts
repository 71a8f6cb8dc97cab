import type { PriceLine } from './itinerary';
import type { Kopecks } from '../money';

export interface BillLine {
  kind: PriceLine['kind'];
  room: number | null;
  title: string;
  quantity: number;
  /** Before discounts, which a bill lists by themselves. */
  amount: Kopecks;
}

/** A price has a line for each night; a bill shows each room's nights, beds and meals as one line apiece. */
export function billLines(lines: readonly PriceLine[]): BillLine[] {
  const merged = new Map<string, BillLine>();
  for (const { kind, room, title, quantity, before_discount } of lines) {
    const key = `${room} ${kind} ${title}`;
    const line = merged.get(key) ?? { kind, room, title, quantity: 0, amount: 0 };
    merged.set(key, { ...line, quantity: line.quantity + quantity, amount: line.amount + before_discount });
  }
  return [...merged.values()];
}
