import { type RawBuilder, sql } from 'kysely';
import type { Day } from '@contract/dates';

/**
 * A condition on `room_stays as stay`: it is confirmed, and begins by `day`. It steps from one arrival day to the next, so
 * that a condition on `finish` beside it passes over stale arrivals, of which there may be thousands, without reading them.
 */
export function isAwaitedBy(day: Day): RawBuilder<boolean> {
  const first = sql`select min(start) from room_stays where status = 'confirmed' and start <= ${day}`;
  return sql`(stay.status = 'confirmed' and stay.start in (
    with recursive arrival (begins) as (
      select (${first}) union all select (${first} and start > begins) from arrival where begins is not null)
    select begins from arrival))`;
}
