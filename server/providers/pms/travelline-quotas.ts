import { setTimeout as delay } from 'node:timers/promises';
import { type Generated, type RawBuilder, sql } from 'kysely';
import { HOUR_MS, type Instant, MINUTE_MS, SECOND_MS } from '@contract/dates';
import type { Basics } from '../../platform/core/context';
import { PmsError, type Urgency } from './provider';

declare module '../../platform/db/tables' {
  interface Tables {
    /** The last hour's calls of all processes. In a row named by `pauseOf`, `at` is when that pause ends. */
    link_calls: { id: Generated<number>; quota: string; at: Instant };
  }
}

/** TravelLine's limits, each over a sliding window. */
const LIMITS = {
  token: { second: 3, minute: 15, hour: 300 },
  standard: { second: 50, minute: 200, hour: 3000 },
  summaries: { second: 3, minute: 100, hour: 3000 },
  booking: { second: 10, minute: 200, hour: 4000 },
  search: { second: 50, minute: 200, hour: 1000 },
};
export type Quota = keyof typeof LIMITS;

/** The percentage of each window that a call may fill, so that a long reading leaves room for a guest at the kiosk. */
const SHARES: Record<Urgency, number> = { now: 100, soon: 90, later: 70 };
const WAIT_STEP_MS = 100;
const MAX_WAIT_STEPS = 15;

const pauseOf = (quota: Quota): string => `${quota} pause`;

/** Writes the call down first and counts after, so two processes cannot both take the last place. */
async function takePlace({ db, now }: Basics, quota: Quota, urgency: Urgency): Promise<'taken' | 'shortly' | 'full'> {
  const at = now();
  const { id } = await db.insertInto('link_calls').values({ quota, at }).returning('id').executeTakeFirstOrThrow();
  const within = (windowMs: number): RawBuilder<number> =>
    sql`count(*) filter (where quota = ${quota} and at > ${at - windowMs} and at < ${at + windowMs})`;
  const used = await db
    .selectFrom('link_calls')
    .select([
      within(SECOND_MS).as('second'),
      within(MINUTE_MS).as('minute'),
      within(HOUR_MS).as('hour'),
      sql<number>`count(*) filter (where quota = ${pauseOf(quota)} and at > ${at})`.as('pauses'),
    ])
    .where('quota', 'in', [quota, pauseOf(quota)])
    .where('at', '>', at - HOUR_MS)
    .where('at', '<=', at + HOUR_MS)
    .executeTakeFirstOrThrow();
  const isOver = (window: 'second' | 'minute' | 'hour'): boolean =>
    used[window] * 100 > LIMITS[quota][window] * SHARES[urgency];
  const isFull = used.pauses > 0 || isOver('minute') || isOver('hour');
  if (!isFull && !isOver('second')) return 'taken';
  await db.deleteFrom('link_calls').where('id', '=', id).execute();
  return isFull ? 'full' : 'shortly';
}

/** Waits if the limit for a second is reached. Throws if that for a minute or an hour is. */
export async function spendQuota(basics: Basics, quota: Quota, urgency: Urgency): Promise<void> {
  for (let step = 0; step < MAX_WAIT_STEPS; step += 1) {
    const place = await takePlace(basics, quota, urgency);
    if (place === 'taken') return;
    if (place === 'full') break;
    const before = basics.now();
    await delay(WAIT_STEP_MS);
    // If the clock has not moved forward, waiting longer cannot free a place.
    if (basics.now() <= before) break;
  }
  throw new PmsError('limit');
}

/** After a 429 no process calls until TravelLine's `retry-after` has passed. */
export async function pauseQuota({ db, now }: Basics, quota: Quota, retryAfter: string | null): Promise<void> {
  const asked = Number(retryAfter) * SECOND_MS;
  const at = now() + (asked > 0 ? Math.min(Math.ceil(asked), HOUR_MS) : 10 * SECOND_MS);
  await db
    .insertInto('link_calls')
    .values({ quota: pauseOf(quota), at })
    .execute();
}

export async function forgetOldCalls({ db, now }: Basics): Promise<void> {
  await db
    .deleteFrom('link_calls')
    .where('at', '<', now() - HOUR_MS)
    .execute();
}
