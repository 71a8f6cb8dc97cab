import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';

declare module '../db/tables' {
  interface Tables {
    outbox: {
      id: Generated<number>;
      kind: string;
      payload: string;
      run_at: Instant;
      failures: Generated<number>;
      last_error: string | null;
      created_at: Instant;
    };
    /** `unfinished_since` is when the first run since the last good one began. */
    jobs: { name: string; run_at: Instant; unfinished_since: Instant | null };

    idempotency_keys: { key: string; request_hash: string; result_id: number; created_at: Instant };
  }
}
