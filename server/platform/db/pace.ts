import type { KyselyPlugin } from 'kysely';
import { pacer } from '../base/pace';
import type { Db } from './tables';

/**
 * Yields every millisecond. For imports, exports, backups and reports, which run for seconds and must not slow
 * searches.
 */
export const pace = pacer(1);

export async function flatMapPaced<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item) => readonly Result[],
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(...convert(item));
    await pace();
  }
  return results;
}

const afterEachQuery: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  transformResult: ({ result }) => pace().then(() => result),
};

/** Yields to requests between queries. SQLite is synchronous, so a long run of queries would otherwise block them. */
export function paced<Holder extends { db: Db }>(holder: Holder): Holder {
  return { ...holder, db: holder.db.withPlugin(afterEachQuery) };
}
