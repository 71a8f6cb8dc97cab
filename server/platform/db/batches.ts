/** Splits rows for `insert` and ids for `in`, since a statement takes at most 32,766 values. */
export function* inBatches<Item>(items: readonly Item[], size = 500): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}
