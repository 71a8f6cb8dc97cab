import type { Day } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { roomCount } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import type { Context } from '../../platform/core/context';
import { takenRooms } from './overstays';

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
  const claims = await takenRooms(ctx, start, finish, ignoredHolders);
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

/** For staff, who may sell a night that is closed to guests. */
export function asIfOpen(stock: Stock): Stock {
  return {
    ...stock,
    isClosed: () => false,
    free: (category, nights) => Math.max(0, Math.min(...nights.map((night) => stock.unclaimed(category, night)))),
  };
}
