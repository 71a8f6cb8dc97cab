import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';

export interface RoomFaultTable {
  id: Generated<number>;
  door: string;
  category: string;
  text: string;
  staff_id: number;
  reported_at: Instant;
}

declare module '../../platform/db/tables' {
  interface Tables {
    /** Only those that are open. The audit keeps the rest. */
    room_faults: RoomFaultTable;
  }
}
