import type { HotelDocument } from '@contract/hotel-document';
import { BLANK_HOTEL } from '../../hotel/blank';
import { filesIn, toDocument } from '../../hotel/document';
import { hotelFrom } from '../../hotel/validate';
import { readMeta } from '../../platform/db/meta';
import { type Db, fromJson } from '../../platform/db/tables';
import { readStoredFile } from './files';
import type { FileHashes } from './tables';

export const VERSION_KEY = 'settings_version';
export const feedSecret = (listingId: string): string => `feed:${listingId}`;

/** A hotel as one revision keeps it. */
export interface Revision {
  document: HotelDocument;
  files: FileHashes;
}

/** All that the settings in a process are worked out from. */
export interface Stored extends Revision {
  /** Grows with each revision, and with each change of a provider's keys. */
  version: number;
  revision: number;
  /** The legal texts, by path. */
  texts: Map<string, string>;
  /** What was entered for providers, by name. Null for a secret. */
  entered: Map<string, string | null>;
  secrets: Map<string, string>;
}

export async function readVersion(db: Db): Promise<number> {
  return Number((await readMeta(db, VERSION_KEY)) ?? 0);
}

/** Fills in the defaults of keys that are newer than the document, which would otherwise pass for edits. */
export const upToDate = (document: HotelDocument): HotelDocument => toDocument(hotelFrom(document));

export async function readRevision(
  db: Db,
  revision?: number,
): Promise<(Revision & { revision: number; at: number }) | undefined> {
  const row = await db
    .selectFrom('hotel_revisions')
    .select(['revision', 'document', 'files', 'created_at'])
    .$if(revision !== undefined, (query) => query.where('revision', '=', revision ?? 0))
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst();
  return (
    row && {
      revision: row.revision,
      at: row.created_at,
      document: upToDate(fromJson(row.document)),
      files: fromJson(row.files),
    }
  );
}

async function readTexts(db: Db, { document, files }: Revision): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const { path } of filesIn(document).filter(({ isText }) => isText)) {
    texts.set(path, (await readStoredFile({ db }, files[path] ?? ''))?.toString() ?? '');
  }
  return texts;
}

export function nothingStored(): Stored {
  const [texts, entered, secrets] = [new Map<string, string>(), new Map<string, string>(), new Map<string, string>()];
  return { version: 0, revision: 0, document: upToDate(BLANK_HOTEL), files: {}, texts, entered, secrets };
}

export type Entered = Pick<Stored, 'entered' | 'secrets'>;

export async function readEntered(db: Db): Promise<Entered> {
  const entered = await db.selectFrom('provider_settings').selectAll().execute();
  const secrets = await db.selectFrom('secrets').selectAll().execute();
  return {
    entered: new Map(entered.map(({ name, value }) => [name, value])),
    secrets: new Map(secrets.map(({ name, value }) => [name, value])),
  };
}

export async function readStored(db: Db): Promise<Stored> {
  // The version comes first: if a save slips in after it, the next look finds it changed and reads again.
  const version = await readVersion(db);
  const { revision, document, files } = (await readRevision(db)) ?? nothingStored();
  return {
    version,
    revision,
    document,
    files,
    texts: await readTexts(db, { document, files }),
    ...(await readEntered(db)),
  };
}
