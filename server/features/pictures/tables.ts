import type { Instant } from '@contract/dates';

declare module '../../platform/db/tables' {
  interface Tables {
    /** Any row can be made again, so no backup has them. */
    picture_sizes: {
      /** A `Source`'s key. */
      source: string;
      width: number;
      /** Null for a picture that is only in the hotel's folder. */
      file_hash: string | null;
      type: string;
      created_at: Instant;
      bytes: Buffer;
    };
  }
}
