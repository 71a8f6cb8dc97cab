import { foldText } from '@contract/names';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { groupBy } from '../../platform/db/batches';

// The names of travel sites, and the numbers that they give their bookings.

/** The `system` under which a site's own booking numbers are stored. */
export const siteSystemOf = (siteName: string): string => `site:${foldText(siteName)}`;

/** The names under which travel sites are already known. */
export async function knownSites(ctx: Context): Promise<string[]> {
  const rows = await ctx.db
    .selectFrom('bookings')
    .select('site_name')
    .distinct()
    .where('site_name', 'is not', null)
    .execute();
  const names = [...rows.flatMap(({ site_name }) => site_name ?? []), ...ctx.hotel.channels.map(({ name }) => name.ru)];
  return [...groupBy(names, foldText).values()].flatMap(([name]) => name ?? []).sort((a, b) => a.localeCompare(b));
}

/** A site goes by one spelling, so that reports count it once, and none of its bookings is entered twice. */
export async function siteSpelling(ctx: Context, typed: string): Promise<string> {
  return (await knownSites(ctx)).find((name) => foldText(name) === foldText(typed)) ?? typed;
}

/** Gives a booking its number on a site, even one that an earlier booking had. */
export async function takeSiteNumber(tx: Tx, booking_id: number, siteName: string, number: string): Promise<void> {
  await tx.db
    .insertInto('booking_references')
    .values({ system: siteSystemOf(siteName), number, booking_id })
    .onConflict((row) => row.columns(['system', 'number']).doUpdateSet({ booking_id }))
    .execute();
}
