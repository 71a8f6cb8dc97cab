import type { Day } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { roomCount } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import type { Context } from '../../platform/core/context';
import { stillStands } from './holds';

/** A snapshot of some nights. */
export interface Stock {
  /** Rooms that nothing claims. Negative when the category is overbooked. */
  unclaimed(category: Category, night: Day): number;
  isClosed(category: Category, night: Day): boolean;
  /** Rooms on sale on every one of `nights`. */
  free(category: Category, nights: readonly Day[]): number;
  deskPrice(category: Category, night: Day): Kopecks | null;
}

/** Reads the nights from `start` up to `finish`, and no others. The claims of `ignoredHolders` count as free. */
export async function readStock(
  ctx: Context,
  start: Day,
  finish: Day,
  ignoredHolders: readonly string[] = [],
): Promise<Stock> {
  const claims = await ctx.db
    .selectFrom('room_claims')
    .select(({ fn }) => ['night', 'category', fn.sum<number>('rooms').as('rooms')])
    .where('night', '>=', start)
    .where('night', '<', finish)
    .where(stillStands('expires_at', ctx.now()))
    .$if(ignoredHolders.length > 0, (query) => query.where('holder', 'not in', ignoredHolders))
    .groupBy(['night', 'category'])
    .execute();
  const overrides = await ctx.db
    .selectFrom('rate_overrides')
    .selectAll()
    .where('night', '>=', start)
    .where('night', '<', finish)
    .execute();
  const claimed = new Map(claims.map((row) => [row.night + row.category, row.rooms]));
  const overridden = new Map(overrides.map((row) => [row.night + row.category, row]));

  const stock: Stock = {
    unclaimed: (category, night) => roomCount(category) - (claimed.get(night + category.id) ?? 0),
    isClosed: (category, night) => overridden.get(night + category.id)?.closed === 1,
    free: (category, nights) =>
      Math.max(
        0,
        Math.min(...nights.map((night) => (stock.isClosed(category, night) ? 0 : stock.unclaimed(category, night)))),
      ),
    deskPrice: (category, night) => overridden.get(night + category.id)?.price ?? null,
  };
  return stock;
}
