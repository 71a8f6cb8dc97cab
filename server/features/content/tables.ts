import type { Generated } from 'kysely';
import type { FeedbackArea, Rating } from '@contract/api/content';
import type { Instant } from '@contract/dates';
import type { Flag } from '../../platform/db/tables';

interface FeedbackTable extends Record<FeedbackArea, Rating | null> {
  id: Generated<number>;
  comment: string;
  user_id: number | null;
  /** Set for a rating that was given at check-out. */
  stay_id: number | null;
  at_kiosk: Flag;
  created_at: Instant;
}

declare module '../../platform/db/tables' {
  interface Tables {
    feedback: FeedbackTable;
  }
}
