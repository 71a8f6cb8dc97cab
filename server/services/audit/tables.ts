import type { Generated } from 'kysely';
import type { DeskAlert } from '@contract/api/desk';
import type { Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Json } from '../../platform/db/tables';

declare module '../../platform/db/tables' {
  interface Tables {
    /** The audit trail. `staff_id` is null for what the guest, a provider or the clock did to a booking. */
    staff_actions: {
      id: Generated<number>;
      staff_id: number | null;
      booking_id: number | null;
      user_id: number | null;
      text: Json<Text>;
      reason: string;
      created_at: Instant;
    };
    booking_notes: { id: Generated<number>; booking_id: number; staff_id: number; text: string; created_at: Instant };
    /** Only those that nobody has seen yet. */
    desk_alerts: {
      id: Generated<number>;
      booking_id: number;
      kind: DeskAlert['kind'];
      staff_id: number | null;
      created_at: Instant;
    };
    /** Finished bookings that may still owe money, so that finding debts reads none of the settled history. */
    open_bills: { booking_id: number };
  }
}
