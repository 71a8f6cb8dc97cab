/** Splits rows for `insert` and ids for `in`, since a statement takes at most 32,766 values. */
export function* inBatches<Item>(items: readonly Item[], size = 500): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}

/** Gathers rows by a key, keeping their order. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** For `in`: no row has the id 0, and PostgreSQL rejects an empty list. */
export const orNone = (ids: readonly number[]): number[] => [0, ...ids];
