import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';
import type { ActorColumns } from '../../platform/base/actor';
import type { Json } from '../../platform/db/tables';
import type { Action, FactsOf } from './actions';

declare module '../../platform/db/tables' {
  interface Tables {
    /** What was done and by whom. `action` and `facts` become words only when they are read: see actions.ts. */
    audit: ActorColumns & {
      id: Generated<number>;
      device_id: number | null;
      action: Action;
      facts: Json<FactsOf<Action>>;
      booking_id: number | null;
      user_id: number | null;
      reason: string;
      created_at: Instant;
    };
  }
}
