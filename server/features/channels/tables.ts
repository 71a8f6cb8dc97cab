import type { Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Json } from '../../platform/db/tables';

declare module '../../platform/db/tables' {
  interface Tables {
    /** How reading a listing's feed last went. Its blocks are the room claims of the holder `feed:<id>`. */
    channel_feeds: {
      id: string;
      problem: Json<Text> | null;
      /** The last good reading. */
      read_at: Instant | null;
      /** Set while the feed is empty and its earlier blocks are still kept. */
      empty_since: Instant | null;
    };
  }
}
