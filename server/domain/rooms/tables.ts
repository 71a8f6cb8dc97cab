import type { Generated } from 'kysely';
import type { Day, Instant } from '@contract/dates';

declare module '../../platform/db/tables' {
  interface Tables {
    /** What really happened, beside what was sold. An imported booking may have no row. */
    stays: { booking_id: number; checked_in_at: Instant | null; checked_out_at: Instant | null; left_on: Day | null };
    /** Each room's latest door. `category` is the door's own, which after an upgrade is not the one sold. */
    stay_doors: { booking_id: number; position: number; door: string; category: string };
    /** One row for a door and a night, so the database itself refuses a second stay. */
    door_nights: { night: Day; door: string; category: string; booking_id: number | null; outage_id: number | null };
    /** A room out of service. `door` is null in a category that has only a count. */
    outages: { id: Generated<number>; category: string; door: string | null; start: Day; finish: Day; reason: string };
    /** A door that is not listed here is clean. */
    dirty_doors: { door: string; category: string };
  }
}
