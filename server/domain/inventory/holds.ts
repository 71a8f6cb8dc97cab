import { type RawBuilder, sql } from 'kysely';
import { type Instant, MINUTE_MS } from '@contract/dates';

// A hold ends by the clock, whether or not a job has seen it yet. Whatever can be held stores when its hold ends, or
// null once it is for good, and is judged here and nowhere else.

export const HOLD_MS = 30 * MINUTE_MS;

export function hasRunOut(holdUntil: Instant | null, now: Instant): boolean {
  return holdUntil !== null && holdUntil <= now;
}

/** The opposite of `hasRunOut`, as a condition on a column. */
export function stillStands(column: string, now: Instant): RawBuilder<boolean> {
  return sql`(${sql.ref(column)} is null or ${sql.ref(column)} > ${now})`;
}
