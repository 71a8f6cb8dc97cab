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
    jobs: { name: string; run_at: Instant };
    rate_counters: { key: string; used: number; resets_at: Instant };
    idempotency_keys: { key: string; request_hash: string; result_id: number; created_at: Instant };
    /** `subject` is `booking:7` or `user:3`. */
    consents: {
      id: Generated<number>;
      subject: string;
      kind: 'personal_data' | 'marketing';
      text_version: string;
      given_at: Instant;
    };
  }
}
