import type { Context } from '../../platform/core/context';
import { orNone } from '../../platform/db/batches';

/** Gives a function that turns any of these bookings' ids into its number. */
export async function bookingNumbers(
  ctx: Context,
  ids: readonly (number | null)[],
): Promise<(id: number | null) => string | null> {
  const rows = await ctx.db
    .selectFrom('bookings')
    .select(['id', 'number'])
    .where('id', 'in', orNone(ids.filter((id) => id !== null)))
    .execute();
  const numbers = new Map<number | null, string>(rows.map(({ id, number }) => [id, number]));
  return (id) => numbers.get(id) ?? null;
}
