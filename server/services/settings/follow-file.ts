import { type HotelDocument, isSame, KEPT_SECRET } from '@contract/hotel-document';
import { applyEdits } from '@contract/hotel-edits';
import { fieldName } from '@contract/validation';
import { feedsIn, filesIn, toDocument, withFeeds } from '../../hotel/document';
import { validateHotel } from '../../hotel/validate';
import { hashOf } from '../../platform/base/secrets';
import { SetupError } from '../../platform/base/setup-error';
import type { Tx } from '../../platform/core/transaction';
import { readMeta, writeMeta } from '../../platform/db/meta';
import type { Db } from '../../platform/db/tables';
import { hasStoredFile, storeFile } from './files';
import { type HotelFileContents, stampedRevision, stampOf } from './hotel-file';
import { addRevision, lockSettings, putInForce } from './store';
import { feedSecret, readRevision, type Revision, type Stored, upToDate } from './stored';

const LAST_READ_KEY = 'hotel_file';

type LastRead = Revision & Pick<HotelFileContents, 'stamp'>;

/** An address's hash shows that it has changed, and may enter a backup. */
const withHashedFeeds = (document: HotelDocument): HotelDocument =>
  withFeeds(document, (url) => (url === KEPT_SECRET ? url : `https://hash.invalid/${hashOf(url)}`));

/** What the file said before: when it was last read, or when Foyer wrote it, whichever is later. */
export async function earlierFile(db: Db, { stamp }: HotelFileContents): Promise<Revision | undefined> {
  const kept = await readMeta(db, LAST_READ_KEY);
  const last = kept === undefined ? undefined : (JSON.parse(kept) as LastRead);
  const written = stamp && stamp !== last?.stamp ? await readRevision(db, stampedRevision(stamp)) : undefined;
  if (written && stampOf(written) === stamp) return written;
  return last && { ...last, document: upToDate(last.document) };
}

function checkMerged(merged: HotelDocument, { name }: HotelFileContents): HotelDocument {
  const result = validateHotel(structuredClone(merged), () => true);
  if ('hotel' in result) return toDocument(result.hotel);
  const lines = result.problems.map(({ path, message }) => `${fieldName(path)}: ${message}`);
  throw new SetupError(
    [
      `What changed in ${name} does not fit what was changed at the desk:`,
      ...lines,
      'Undo that change in the file, and make it in Settings. Nothing was changed.',
    ].join('\n'),
  );
}

/** With nothing to compare it to, such a file would wipe all that was set up at the desk. */
function strangerFile({ name }: HotelFileContents): SetupError {
  return new SetupError(
    `This hotel was set up at the desk, and ${name} was not written from it. Start without that file, or replace it with foyer settings export --force and edit that. Nothing was changed.`,
  );
}

/** The stored hotel with what has changed in the file. Its document holds the addresses that are new, or were lost. */
function merge(stored: Stored, file: HotelFileContents, before: Revision | undefined): Revision {
  if (!before && stored.revision > 0) throw strangerFile(file);
  if (!before) return file;
  const merged = applyEdits(before.document, withHashedFeeds(file.document), stored.document) as HotelDocument;
  const addresses = feedsIn(file.document);
  const checked = isSame(merged, stored.document) ? merged : checkMerged(merged, file);
  const document = withFeeds(checked, (url, id) =>
    url === KEPT_SECRET && stored.secrets.has(feedSecret(id)) ? url : (addresses.get(id) ?? KEPT_SECRET),
  );
  const hashAt = (path: string): string =>
    (file.files[path] === before.files[path] ? stored.files[path] : undefined) ??
    file.files[path] ??
    stored.files[path] ??
    '';
  return { document, files: Object.fromEntries(filesIn(document).map(({ path }) => [path, hashAt(path)])) };
}

/** What a start with this file would store, worked out without storing it. */
export function withFile(stored: Stored, file: HotelFileContents, before: Revision | undefined): Stored {
  const next = merge(stored, file, before);
  const textAt = (path: string): string =>
    file.contents.get(next.files[path] ?? '')?.toString() ?? stored.texts.get(path) ?? '';
  const addresses = [...feedsIn(next.document)].filter(([, url]) => url !== KEPT_SECRET);
  return {
    ...stored,
    document: withFeeds(next.document, () => KEPT_SECRET),
    files: next.files,
    texts: new Map(
      filesIn(next.document).flatMap(({ path, isText }) => (isText ? [[path, textAt(path)] as const] : [])),
    ),
    secrets: new Map([...stored.secrets, ...addresses.map(([id, url]) => [feedSecret(id), url] as const)]),
  };
}

/** Stores what has changed in the file since it was last read. The desk's other edits stay. */
export async function followFile(tx: Tx, file: HotelFileContents): Promise<boolean> {
  const stored = await lockSettings(tx);
  const next = merge(stored, file, await earlierFile(tx.db, file));
  const { stamp, files } = file;
  await writeMeta(
    tx.db,
    LAST_READ_KEY,
    JSON.stringify({ document: withHashedFeeds(file.document), files, stamp } satisfies LastRead),
  );
  if (stored.revision > 0 && isSame(next.document, stored.document) && isSame(next.files, stored.files)) return false;
  for (const [hash, bytes] of file.contents) if (!(await hasStoredFile(tx, hash))) await storeFile(tx, bytes);
  await addRevision(tx, stored, next, { source: 'file' });
  await putInForce(tx);
  return true;
}
