import { formatProblems } from '@contract/formats';
import { type Kopecks, KOPECKS_PER_ROUBLE, percentOf, sum } from '@contract/money';
import { requireItem } from '../../hotel/lookup';
import type { Place } from '../../hotel/settings/orders';
import type { Hotel } from '../../hotel/settings/schema';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { pointsBalance } from '../../services/points/points';
import type { Buyer } from './buyer';
import { type Item, itemFinder } from './items';
import type { StoredOrder } from './stored';
import type { OrderLine } from './tables';
import type { Basket } from './wish';

export interface PricedBasket {
  /** The first item, whose schedule is that of the whole order. */
  item: Item;
  place: Place | null;
  lines: OrderLine[];
  maxPoints: number;
  /** What was asked for, cut down to `maxPoints`. */
  points: number;
  total: Kopecks;
}

export const REQUIRED = formatProblems['not-blank'];

export const priceOf = (lines: readonly OrderLine[]): Kopecks => sum(lines.map((line) => line.price * line.quantity));

export function pointsAllowedFor(hotel: Hotel, price: Kopecks): number {
  return Math.floor(percentOf(price, hotel.loyalty.maxPointsShare) / KOPECKS_PER_ROUBLE);
}

function placeOf({ ride }: Item, id: string | undefined): Place | null {
  if (!ride) return null;
  if (id === undefined) throw invalid('place', REQUIRED);
  return requireItem(ride.places, id, 'place');
}

/** Whether an order has that much of an item already, so that the hotel has nothing more to find or to make. */
export function isHeldBy(order: StoredOrder | undefined, { id, quantity }: Basket['items'][number]): boolean {
  return order?.lines.some((line) => line.id === id && line.quantity >= quantity) ?? false;
}

/** What the order being changed already holds keeps the price at which it was sold. */
export async function priceBasket(
  ctx: Context,
  { userId, named }: Buyer,
  basket: Basket,
  changed?: StoredOrder,
): Promise<PricedBasket> {
  const { kind, items } = basket;
  if (changed && changed.kind !== kind) {
    throw invalid('kind', { ru: 'вид заказа изменить нельзя', en: 'the kind of an order cannot be changed' });
  }
  if (kind !== 'food' && items.length > 1) {
    throw invalid('items', { ru: 'одна услуга на заказ', en: 'one service for each order' });
  }
  const find = await itemFinder(
    ctx,
    kind,
    items.filter((wanted) => isHeldBy(changed, wanted)).map(({ id }) => id),
  );
  const item = find(items[0]?.id ?? '', 'items[0].id');
  const place = placeOf(item, basket.place);
  const soldLines = changed?.details.ride?.place === place?.id ? (changed?.lines ?? []) : [];

  const lines = items.map(({ id, quantity }, index): OrderLine => {
    const { name, picture = null, price, max } = find(id, `items[${index}].id`);
    if (items.findIndex((other) => other.id === id) < index) {
      throw invalid(`items[${index}].id`, { ru: 'позиция повторяется', en: 'this item is listed twice' });
    }
    if (quantity > max) throw invalid(`items[${index}].quantity`, { ru: `не больше ${max}`, en: `at most ${max}` });
    const soldAt = soldLines.find((line) => line.id === id)?.price;
    return { id, name, picture, quantity, price: soldAt ?? place?.price ?? price };
  });

  const price = priceOf(lines);
  // Only their owner spends points.
  const owned = userId === null || named ? 0 : (await pointsBalance(ctx, userId)) + (changed?.points ?? 0);
  const maxPoints = Math.max(0, Math.min(owned, pointsAllowedFor(ctx.hotel, price)));
  const points = Math.min(basket.points ?? 0, maxPoints);
  return { item, place, lines, maxPoints, points, total: price - points * KOPECKS_PER_ROUBLE };
}
