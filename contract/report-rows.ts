import type { Kopecks } from './money';

const UNSOLD = { room_nights: 0, available_nights: 0, occupancy: 0, lodging_revenue: 0, adr: 0, revpar: 0 };

/** Each category or source with its revenue in the period before. One that has sold nothing since keeps its row. */
export function compareRows<Row extends { lodging_revenue: Kopecks }>(
  rows: readonly Row[],
  earlier: readonly Row[],
  keyOf: (row: Row) => string,
): (Row & { before: Kopecks })[] {
  const before = new Map(earlier.map((row) => [keyOf(row), row.lodging_revenue]));
  const gone = earlier.filter((row) => !rows.some((own) => keyOf(own) === keyOf(row)));
  return [...rows, ...gone.map((row) => ({ ...row, ...UNSOLD }))].map((row) => ({
    ...row,
    before: before.get(keyOf(row)) ?? 0,
  }));
}
