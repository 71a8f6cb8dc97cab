import type { Text } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import { MAX_PORTIONS, ORDER_KINDS, type OrderKind } from '@contract/orders';
import type { Place } from '../../hotel/settings/orders';
import type { Hotel } from '../../hotel/settings/schema';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import type { Schedule } from './schedule';

/** A treatment, a dish, an extra or a ride, in the one shape that ordering needs. */
export interface Item {
  id: string;
  name: Text;
  picture?: string;
  available: boolean;
  price: Kopecks;
  /** Items of one group can stand in for each other. */
  group: string;
  max: number;
  schedule: Schedule;
  ride?: { seats: number; places: readonly Place[] };
}

export const lowestPrice = (places: readonly Place[]): Kopecks => Math.min(...places.map((place) => place.price));

function treatmentsOf({ spa }: Hotel): Item[] {
  if (!spa) return [];
  return spa.treatments.map((treatment) => ({
    ...treatment,
    group: 'spa',
    max: 1,
    schedule: { ...spa, minutes: treatment.minutes },
  }));
}

function dishesOf({ restaurant }: Hotel): Item[] {
  if (!restaurant) return [];
  const schedule = { ...restaurant, minutes: 0 };
  return restaurant.menu.flatMap(({ id, dishes }) =>
    dishes.map((dish) => ({ ...dish, group: id, max: MAX_PORTIONS, schedule })),
  );
}

function servicesOf({ services }: Hotel): Item[] {
  if (!services) return [];
  const common = { stepMinutes: services.stepMinutes, daysAhead: services.daysAhead, minutes: 0 };
  return [
    ...services.extras.map((extra) => ({ ...extra, group: 'extras', schedule: { ...common, ...extra } })),
    ...services.rides.map((ride) => ({
      ...ride,
      price: lowestPrice(ride.places),
      group: 'rides',
      max: 1,
      schedule: { ...common, ...ride },
      ride,
    })),
  ];
}

const READERS: Record<OrderKind, (hotel: Hotel) => Item[]> = { spa: treatmentsOf, food: dishesOf, service: servicesOf };

/** All that the hotel file lists, whether or not it is on sale. */
export function itemsOf(hotel: Hotel, kind: OrderKind): Item[] {
  return READERS[kind](hotel);
}

export function kindsOnSale(hotel: Hotel): OrderKind[] {
  return ORDER_KINDS.filter((kind) => itemsOf(hotel, kind).some((item) => item.available));
}

export function notOffered(): Refusal {
  return new Refusal(404, 'not_offered', {
    ru: 'В этом отеле нет такой услуги',
    en: 'This hotel does not offer this service',
  });
}

export async function stoppedIds(ctx: Context, kind: OrderKind): Promise<Set<string>> {
  const rows = await ctx.db.selectFrom('stop_list').select('item').where('kind', '=', kind).execute();
  return new Set(rows.map((row) => row.item));
}

export async function setStopped(tx: Tx, kind: OrderKind, item: string, isStopped: boolean): Promise<void> {
  await (
    isStopped
      ? tx.db
          .insertInto('stop_list')
          .values({ kind, item })
          .onConflict((row) => row.doNothing())
      : tx.db.deleteFrom('stop_list').where('kind', '=', kind).where('item', '=', item)
  ).execute();
  announceToStaff(tx, 'stop-list');
}

/** The nearest in price from the same group, or failing that from any. */
function standInFor(gone: Item | undefined, candidates: readonly Item[]): Item | undefined {
  if (!gone) return candidates[0];
  const alike = candidates.filter((item) => item.group === gone.group);
  const distance = (item: Item): number => Math.abs(item.price - gone.price);
  return (alike.length > 0 ? alike : candidates).toSorted((a, b) => distance(a) - distance(b))[0];
}

function withdrawn(id: string, field: string, gone: Item | undefined, standIn: Item | undefined): Refusal {
  const text = gone
    ? { ru: `«${gone.name.ru}» сейчас нельзя заказать`, en: `“${gone.name.en}” cannot be ordered now` }
    : { ru: 'Одной из выбранных позиций больше нет', en: 'One of the items that you chose is no longer offered' };
  if (standIn) {
    text.ru += `. Вместо этого есть «${standIn.name.ru}» за ${formatMoney(standIn.price, 'ru')}`;
    text.en += `. You could have “${standIn.name.en}” for ${formatMoney(standIn.price, 'en')} instead`;
  }
  return new Refusal(409, 'item_withdrawn', text, field, { item: id, alternative: standIn?.id ?? null });
}

/** Gives a function that finds an item on sale or in `held`, and refuses any other with the nearest alternative. */
export async function itemFinder(
  ctx: Context,
  kind: OrderKind,
  held: readonly string[],
): Promise<(id: string, field: string) => Item> {
  const items = itemsOf(ctx.hotel, kind);
  if (items.length === 0) throw notOffered();
  const stopped = await stoppedIds(ctx, kind);
  const onSale = items.filter((item) => item.available && !stopped.has(item.id));
  return (id, field) => {
    const item = items.find((candidate) => candidate.id === id);
    if (item && (onSale.includes(item) || held.includes(id))) return item;
    throw withdrawn(id, field, item, standInFor(item, onSale));
  };
}
