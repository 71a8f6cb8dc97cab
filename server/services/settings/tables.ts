import type { PastRevision } from '@contract/api/settings';
import type { Instant } from '@contract/dates';
import type { HotelDocument } from '@contract/hotel-document';
import type { ActorColumns } from '../../platform/base/actor';
import type { Json } from '../../platform/db/tables';

/** The hash of each picture and legal text, by the path that the settings give it. */
export type FileHashes = Record<string, string>;

declare module '../../platform/db/tables' {
  interface Tables {
    /** The last one is the hotel. */
    hotel_revisions: ActorColumns & {
      revision: number;
      document: Json<HotelDocument>;
      files: Json<FileHashes>;
      source: PastRevision['source'];
      restored_from: number | null;
      created_at: Instant;
    };
    /** Pictures and legal texts, by the hash of their contents, so that an old revision still has its own. */
    hotel_files: { hash: string; bytes: Buffer; created_at: Instant };
    /** What was entered at the desk, by the name of its variable. A secret's value is null here. */
    provider_settings: { name: string; value: string | null };
    /** Providers' keys and feeds' addresses. No backup has them. */
    secrets: { name: string; value: string };
  }
}
