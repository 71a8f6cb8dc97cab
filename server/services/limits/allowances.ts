import { sql } from 'kysely';
import { type Instant, MINUTE_MS, SECOND_MS, wallClock } from '@contract/dates';
import type { Text } from '@contract/language';
import { Refusal } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import { CLOCKS_DIFFER_MS } from '../../platform/core/clock-watch';
import type { Context } from '../../platform/core/context';

declare module '../../platform/db/tables' {
  interface Tables {
    rate_counters: { key: string; used: number; resets_at: Instant };
  }
}

/** The hotel's own setting always applies. Without one, the sandbox has no limit. */
export function limitOf(ctx: Context, setting: number | undefined, liveDefault: number): number {
  return setting ?? (ctx.sandbox ? Infinity : liveDefault);
}

/** A time further ahead than this was stored by a clock that was fast. */
export function latestPlausible(ctx: Context, windowMs = 0): Instant {
  return ctx.now() + windowMs + CLOCKS_DIFFER_MS;
}

/** Counts uses in a fixed window. Counters live in the database, so all processes share them; keys are hashed. */
export async function countUse(
  ctx: Context,
  key: string,
  windowMs: number,
  uses = 1,
): Promise<{ used: number; resets_at: Instant }> {
  const now = ctx.now();
  const isOver = sql<boolean>`rate_counters.resets_at not between ${now + 1} and ${latestPlausible(ctx, windowMs)}`;
  return ctx.db
    .insertInto('rate_counters')
    .values({ key: hashOf(key), used: uses, resets_at: now + windowMs })
    .onConflict((row) =>
      row.column('key').doUpdateSet({
        used: sql`case when ${isOver} then 0 else rate_counters.used end + excluded.used`,
        resets_at: sql`case when ${isOver} then excluded.resets_at else rate_counters.resets_at end`,
      }),
    )
    .returning(['used', 'resets_at'])
    .executeTakeFirstOrThrow();
}

/** Reads a counter without adding to it. */
export function readUse(
  ctx: Context,
  key: string,
  windowMs: number,
): Promise<{ used: number; resets_at: Instant } | undefined> {
  return ctx.db
    .selectFrom('rate_counters')
    .select(['used', 'resets_at'])
    .where('key', '=', hashOf(key))
    .where('resets_at', '>', ctx.now())
    .where('resets_at', '<=', latestPlausible(ctx, windowMs))
    .executeTakeFirst();
}

/** The words around the time at which a refused caller may try again. */
export interface Wording {
  why?: Text;
  instead?: Text;
}

const TOO_MANY_ATTEMPTS: Text = { ru: 'Слишком много попыток', en: 'Too many attempts' };

export function tooManyRequests(
  ctx: Context,
  retryAt: Instant,
  { why = TOO_MANY_ATTEMPTS, instead }: Wording = {},
): Refusal {
  const now = ctx.now();
  const retry = wallClock(retryAt + MINUTE_MS - 1, ctx.hotel.timezone);
  const isToday = retry.day === wallClock(now, ctx.hotel.timezone).day;
  const text = {
    ru: `${why.ru}. Повторите ${isToday ? '' : 'завтра '}после ${retry.time}${instead ? `. ${instead.ru}` : ''}`,
    en: `${why.en}. Try again ${isToday ? '' : 'tomorrow '}after ${retry.time}${instead ? `. ${instead.en}` : ''}`,
  };
  return new Refusal(429, 'rate_limited', text, undefined, { retry_after: Math.ceil((retryAt - now) / SECOND_MS) });
}

/** Refuses the use that passes `limit`. A transaction that rolls back takes its count with it. */
export async function spendAllowance(
  ctx: Context,
  key: string,
  limit: number,
  windowMs: number,
  { uses = 1, ...wording }: Wording & { uses?: number } = {},
): Promise<void> {
  if (limit === Infinity) return;
  const { used, resets_at } = await countUse(ctx, key, windowMs, uses);
  if (used > limit) throw tooManyRequests(ctx, resets_at, wording);
}

export async function forgetOldCounters({ db, now }: Context): Promise<void> {
  await db.deleteFrom('rate_counters').where('resets_at', '<', now()).execute();
}
