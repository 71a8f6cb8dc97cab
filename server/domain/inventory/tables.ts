import type { Generated } from 'kysely';
import type { Day, Instant } from '@contract/dates';
import type { Kopecks } from '@contract/money';

declare module '../../platform/db/tables' {
  interface Tables {
    /** Everything that takes rooms off sale for a night. `holder` says what: `booking:7`, a feed, a repair. */
    room_claims: { night: Day; category: string; holder: string; rooms: number; expires_at: Instant | null };
    /** Set at the desk. `price` replaces the category's price and its price rules. */
    rate_overrides: { night: Day; category: string; price: Kopecks | null; closed: Generated<Flag> };
  }
}
