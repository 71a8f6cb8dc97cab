import type { Generated } from 'kysely';
import type { Day, Instant } from '@contract/dates';
import type { ActorKind } from '../../platform/base/actor';

export type RoomState = 'clean' | 'dirty';

declare module '../../platform/db/tables' {
  interface Tables {
    /**
     * Every door of the hotel's settings, and every label that staff have typed for a category that has only a count.
     * The actor and `changed_at` are null until the state first changes.
     */
    rooms: {
      door: string;
      category: string;
      state: Generated<RoomState>;
      actor_kind: ActorKind | null;
      actor_id: number | null;
      changed_at: Instant | null;
    };
    /** One row for a door and a night, so the database itself refuses a second stay. */
    door_nights: { night: Day; door: string; category: string; outage_id: number | null; stay_id: number | null };
    /** A room out of service. `door` is null in a category that has only a count. */
    outages: { id: Generated<number>; category: string; door: string | null; start: Day; finish: Day; reason: string };
  }
}
