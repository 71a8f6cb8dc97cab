import { DAY_MS, HOUR_MS } from '@contract/dates';
import type { Context } from '../platform/core/context';
import type { Topic } from '../platform/core/module';

const IDEMPOTENCY_MEMORY_MS = 30 * DAY_MS;

/** Only frees space: everything here has already expired by the clock. */
async function forgetExpired({ db, now }: Context): Promise<void> {
  for (const table of ['sessions', 'visitors', 'handoffs', 'room_claims'] as const) {
    await db.deleteFrom(table).where('expires_at', '<', now()).execute();
  }
  await db.deleteFrom('booking_grants').where('visitor_id', 'not in', db.selectFrom('visitors').select('id')).execute();
  await db.deleteFrom('rate_counters').where('resets_at', '<', now()).execute();
  await db
    .deleteFrom('idempotency_keys')
    .where('created_at', '<', now() - IDEMPOTENCY_MEMORY_MS)
    .execute();
}

export const housekeeping: Topic = { jobs: [{ name: 'forget-expired', everyMs: HOUR_MS, run: forgetExpired }] };
