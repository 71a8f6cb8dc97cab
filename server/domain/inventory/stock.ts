import type { Day } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { roomCount } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import type { Context } from '../../platform/core/context';
import { compiledOnce } from '../../platform/db/compiled-once';
import { linkedCategories } from './linked';
import { takenRooms } from './overstays';

/** A snapshot of some nights. */
export interface Stock {
  /** The categories that only a linked system sells. None of their rooms is ever free. */
  linked: ReadonlySet<string>;
  /** Rooms that nothing claims. Negative when the category is overbooked. */
  unclaimed(category: Category, night: Day): number;
  isClosed(category: Category, night: Day): boolean;
  /** Rooms on sale on every one of `nights`. */
  free(category: Category, nights: readonly Day[]): number;
  deskPrice(category: Category, night: Day): Kopecks | null;
}

const forSale = (stock: Stock, category: Category, night: Day): number =>
  stock.linked.has(category.id) ? 0 : stock.unclaimed(category, night);

/** Gives a function that finds a category's row for a night. */
function byNight<Row extends { category: string; night: Day }>(
  rows: readonly Row[],
): (category: Category, night: Day) => Row | undefined {
  const nights = new Map<Day, Map<string, Row>>();
  for (const row of rows)
    nights.set(row.night, (nights.get(row.night) ?? new Map<string, Row>()).set(row.category, row));
  return ({ id }, night) => nights.get(night)?.get(id);
}

const readOverrides = compiledOnce((db, { start, finish }: { start: Day; finish: Day }) =>
  db.selectFrom('rate_overrides').selectAll().where('night', '>=', start).where('night', '<', finish),
);

/** Reads the nights from `start` up to `finish`, and no others. The claims of `ignoredHolders` count as free. */
export async function readStock(
  ctx: Context,
  start: Day,
  finish: Day,
  ignoredHolders: readonly string[] = [],
): Promise<Stock> {
  const claims = await takenRooms(ctx, start, finish, ignoredHolders);
  const overrides = await readOverrides(ctx.db, { start, finish });
  const [claimsOn, overrideOn] = [byNight(claims), byNight(overrides)];

  const stock: Stock = {
    linked: await linkedCategories(ctx),
    unclaimed: (category, night) => roomCount(category) - (claimsOn(category, night)?.rooms ?? 0),
    isClosed: (category, night) => overrideOn(category, night)?.closed === 1,
    free: (category, nights) =>
      Math.max(
        0,
        Math.min(...nights.map((night) => (stock.isClosed(category, night) ? 0 : forSale(stock, category, night)))),
      ),
    deskPrice: (category, night) => overrideOn(category, night)?.price ?? null,
  };
  return stock;
}

/** For staff, who may sell a night that is closed to guests. */
export function asIfOpen(stock: Stock): Stock {
  return {
    ...stock,
    isClosed: () => false,
    free: (category, nights) => Math.max(0, Math.min(...nights.map((night) => forSale(stock, category, night)))),
  };
}
