import { type RawBuilder, sql } from 'kysely';
import { MINUTE_MS } from '@contract/dates';
import { HOLD_MS } from '../domain/inventory/holds';
import type { ServerModule } from '../platform/core/module';
import { TASK_LEASE_MS } from '../platform/core/outbox';
import type { Tx } from '../platform/core/transaction';
import type { Tables } from '../platform/db/tables';
import { HANDOFF_LIFE_MS } from '../services/identity/handoffs';

/** A column of times, and the furthest ahead of now that they can rightly be: in milliseconds, or as another column. */
type StoredTime = {
  [Table in keyof Tables]: [table: Table, column: keyof Tables[Table] & string, leadMs: number | RawBuilder<unknown>];
}[keyof Tables];

const PAST = 0;
/** No code or call lasts longer. */
const SHORT_LIFE_MS = 30 * MINUTE_MS;

/**
 * The stored times to correct when a fast clock is put back. Left alone, they would delay work or keep things valid too
 * long.
 */
const STORED_TIMES: StoredTime[] = [
  ['outbox', 'run_at', TASK_LEASE_MS],
  ['outbox', 'created_at', PAST],
  ['jobs', 'unfinished_since', PAST],
  ['mails', 'created_at', PAST],
  ['texts', 'created_at', PAST],

  ['bookings', 'hold_until', HOLD_MS],
  ['folios', 'hold_until', HOLD_MS],
  ['room_claims', 'expires_at', HOLD_MS],
  ['pending_changes', 'hold_until', HOLD_MS],
  ['pending_changes', 'created_at', PAST],

  ['key_leases', 'ends_at', TASK_LEASE_MS],
  ['door_codes', 'asked_at', PAST],
  ['link_leases', 'ends_at', TASK_LEASE_MS],
  ['link_state', 'checked_at', PAST],
  ['link_state', 'tried_at', PAST],
  ['link_state', 'read_at', PAST],
  ['link_state', 'problem_since', PAST],
  ['link_writes', 'happened_at', PAST],
  ['linked_offers', 'read_at', PAST],
  ['channel_feeds', 'fetched_at', PAST],

  ['sessions', 'expires_at', sql.ref('idle_limit_ms')],
  ['handoffs', 'expires_at', HANDOFF_LIFE_MS],
  ['social_attempts', 'expires_at', SHORT_LIFE_MS],
  ['social_links', 'expires_at', SHORT_LIFE_MS],
  ['enrolment_codes', 'expires_at', SHORT_LIFE_MS],
  ['reception_calls', 'expires_at', SHORT_LIFE_MS],
  ['kiosk_states', 'last_seen_at', PAST],
  ['kiosk_commands', 'created_at', PAST],
];

/** Moves stored times back with the clock, so that each keeps the time that it had left, up to its column's limit. */
async function putBack(tx: Tx, { byMs }: { byMs: number }): Promise<void> {
  const now = sql`cast(${tx.now()} as bigint)`;
  for (const [table, name, leadMs] of STORED_TIMES) {
    const [column, latest] = [sql.ref(name), sql`${now} + ${leadMs}`];
    const moved = sql`${column} - ${byMs}`;
    await sql`
      update ${sql.table(table)} set ${column} = case when ${moved} < ${latest} then ${moved} else ${latest} end
      where ${column} > ${latest}`.execute(tx.db);
  }
}

export const storedTimes: ServerModule = { reactions: { 'clock.put_back': putBack } };
