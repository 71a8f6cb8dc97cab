import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';

declare module '../../platform/db/tables' {
  interface Tables {
    visitors: { id: Generated<number>; token_hash: string; expires_at: Instant };
    handoffs: {
      token_hash: string;
      kind: string;
      target_id: number;
      visitor_id: number | null;
      session_id: number | null;
      expires_at: Instant;
    };
  }
}
