import { sql } from 'kysely';
import { type Day, addDays, HOUR_MS, type Instant, instantAt, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { inBatches } from '../../platform/db/batches';
import { readMeta, writeMeta } from '../../platform/db/meta';
import { fromJson } from '../../platform/db/tables';
import type { Link } from './state';
import type { LinkedBooking, Outline } from './tables';

// When each of the system's bookings is read next.

const FIRST_RETRY_MS = 15 * SECOND_MS;
const LONGEST_RETRY_MS = 15 * MINUTE_MS;
const RECHECK_MS = 3 * HOUR_MS;
const MATCHES = 'link-matches';

export const retryAt = ({ now }: Context, { failures }: LinkedBooking): Instant =>
  now() + Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);

export const isNear = (ctx: Context, arrival: Day): boolean => arrival <= addDays(today(ctx), 1);

/** Of one that was never read, only a guess at the arrival is known. */
export const isOver = (ctx: Context, { outline, arrival }: Pick<LinkedBooking, 'outline' | 'arrival'>): boolean =>
  (outline ? fromJson(outline).finish : addDays(arrival, 30)) < today(ctx);

/** The system may not list every change. So a booking is read every few hours from the day before its arrival. */
export function recheckAt(ctx: Context, { start, finish }: Outline): Instant | null {
  if (finish < today(ctx)) return null;
  return isNear(ctx, start) ? ctx.now() + RECHECK_MS : instantAt(addDays(start, -1), '00:00', ctx.hotel.timezone);
}

export async function readAgain({ db, now }: Context, ids: readonly number[]): Promise<void> {
  for (const batch of inBatches(ids)) {
    await db
      .updateTable('link_bookings')
      .set((row) => ({ due_at: now(), revision: row('revision', '+', 1) }))
      .where('id', 'in', batch)
      .execute();
  }
}

/** Of the present and coming bookings. */
export async function readAgainWhere(ctx: Context, link: Link, isWanted: (outline: Outline) => boolean): Promise<void> {
  const rows = await ctx.db
    .selectFrom('link_bookings')
    .select(['id', 'outline'])
    .where('property', '=', link.state.property)
    .where('due_at', 'is not', null)
    .execute();
  await readAgain(
    ctx,
    rows.filter(({ outline }) => outline && isWanted(fromJson(outline))).map(({ id }) => id),
  );
}

export async function retryFailed({ db, now }: Context, { state }: Link): Promise<void> {
  await db
    .updateTable('link_bookings')
    .set({ due_at: now() })
    .where('property', '=', state.property)
    .where('due_at', '>', now())
    .where('failures', '>', 0)
    .execute();
}

/** A fast clock has put their next reading off, or has taken them to be over. */
export async function readAgainAfterFastClock({ db, now }: Context, fastByMs: number): Promise<void> {
  await db
    .updateTable('link_bookings')
    .set({ due_at: now(), read_at: sql`case when read_at > ${now()} then ${now()} else read_at end` })
    .where((row) => row.or([row('read_at', '>', now()), row.between('due_at', now(), now() + fastByMs + RECHECK_MS)]))
    .execute();
}

/** Queues the bookings of each room type that has got another category. False while no room type has any. */
export async function followMatches(ctx: Context, link: Link): Promise<boolean> {
  const matches = ctx.hotel.categories.flatMap((category) => {
    const roomType = link.pms.roomTypeOf(category);
    return roomType === undefined ? [] : [{ roomType, key: `${category.id} ${roomType}` }];
  });
  const [before, after] = [(await readMeta(ctx.db, MATCHES)) ?? '', matches.map(({ key }) => key).join('\n')];
  if (after !== before) {
    const changed = matches.filter(({ key }) => !before.split('\n').includes(key));
    await readAgainWhere(ctx, link, ({ roomTypeIds }) =>
      changed.some(({ roomType }) => roomTypeIds.includes(roomType)),
    );
    await writeMeta(ctx.db, MATCHES, after);
  }
  return matches.length > 0;
}
