import type { Generated } from 'kysely';
import type { LeftOut } from '@contract/api/feeds';
import type { Day, Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Json } from '../../platform/db/tables';

declare module '../../platform/db/tables' {
  interface Tables {
    /** How reading a listing's feed last went. Its stays are the room claims of the holder `feed:<id>`. */
    channel_feeds: {
      id: string;
      problem: Json<Text> | null;
      /** The last good reading. */
      read_at: Instant | null;
      /** Set while the feed is empty and its earlier blocks are still kept. */
      empty_since: Instant | null;
      /** Readings are numbered as they begin, so that a slow one never replaces a later one. */
      last_begun: Generated<number>;
      last_applied: Generated<number>;
      left_out: Json<LeftOut[]> | null;
      /** When the channel last read our calendar. */
      fetched_at: Instant | null;
    };
    /** A stay that a channel has sold, as its feed last gave it. */
    feed_stays: {
      id: Generated<number>;
      listing: string;
      start: Day;
      finish: Day;
      uid: string;
      code: string | null;
      note: string;
      /** Its nights would be closed on the channel even without it, so its cancellation would not show. */
      is_masked: Flag;
      /** The booking that staff have made of it. */
      booking_id: number | null;
      /** What the channel has done to it since then. A row that is gone stays only until staff have seen that. */
      news: 'moved' | 'gone' | null;
    };
    /** The nights that a channel has read from us as closed, and may repeat in its own feed. */
    feed_closed_nights: {
      listing: string;
      night: Day;
      /** The uid of the event that repeats it. */
      echo: string | null;
      /** When the channel read it as open again, if it was repeating it then. */
      reopened_at: Instant | null;
    };
  }
}
