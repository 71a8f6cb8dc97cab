import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type HotelDocument, isGroup, type Setting } from '@contract/hotel-document';
import { filesIn, toDocument } from '../../hotel/document';
import { checkDocument } from '../../hotel/load';
import type { Hotel } from '../../hotel/settings/schema';
import { hasFileIn, hotelFrom } from '../../hotel/validate';
import { staffIdIn } from '../../platform/base/actor';
import { notFound } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { unmetNeeds } from '../../providers/keys';
import { recordAction } from '../audit/record';
import { staffNames } from '../identity/staff-names';
import { hasStoredFile, storeFile, uploadedHash } from './files';
import { SettingsRefused, staleRevision } from './refusals';
import { addRevision, settleChange, lockSettings, type Origin } from './store';
import { readRevision, type Revision, type Stored } from './stored';
import type { FileHashes } from './tables';

async function lockAt(tx: Tx, revision: number): Promise<Stored> {
  const stored = await lockSettings(tx);
  if (stored.revision === revision) return stored;
  const last = await tx.db
    .selectFrom('hotel_revisions')
    .select(['actor_kind', 'actor_id'])
    .where('revision', '=', stored.revision)
    .executeTakeFirst();
  const staffId = last ? staffIdIn(last) : null;
  throw staleRevision(stored.revision, (await staffNames(tx, [staffId]))(staffId));
}

/** The demo's keys make accounts and bookings, so only a hotel file may set them. */
function withDemoKeysOf(present: HotelDocument, next: HotelDocument): HotelDocument {
  const signInOf = ({ signIn }: HotelDocument): Record<string, Setting> => (isGroup(signIn) ? signIn : {});
  const { demoStaff, demoHousekeeping } = signInOf(present);
  return { ...next, demoBookings: present.demoBookings, signIn: { ...signInOf(next), demoStaff, demoHousekeeping } };
}

/** Whoever could name a variable could have the server fetch any address that its environment holds. */
function refuseNewVariables(before: Hotel, { channels }: Hotel): void {
  const known = before.channels.flatMap(({ listings }) => listings.map(({ urlEnv }) => urlEnv));
  const text = {
    ru: 'Переменную окружения можно указать только в файле отеля',
    en: 'Only the hotel file can name a variable',
  };
  const problems = channels.flatMap(({ listings }, channel) =>
    listings.flatMap(({ urlEnv }, at) =>
      urlEnv === undefined || known.includes(urlEnv)
        ? []
        : [{ path: ['channels', channel, 'listings', at, 'urlEnv'], text }],
    ),
  );
  if (problems.length > 0) throw new SettingsRefused(problems);
}

/** Stores a revision whose files are already in the database, and lets every module follow it or refuse it. */
export async function changeSettings(
  tx: Tx,
  stored: Stored,
  next: Revision,
  origin: Origin & { source: 'desk' | 'restore' | 'copy' },
): Promise<void> {
  const document = toDocument(hotelFrom(withDemoKeysOf(stored.document, next.document)));
  const [before, hotel] = [hotelFrom(stored.document), hotelFrom(document)];
  const unmet = tx.sandbox ? [] : unmetNeeds(tx.env, hotel);
  if (unmet.length > 0) throw new SettingsRefused(unmet);
  await addRevision(tx, stored, { document, files: next.files }, origin);
  await settleChange(tx, before);
  await recordAction(tx, `settings.${origin.source}`, { revision: origin.restored_from ?? stored.revision + 1 });
}

/** A path is one that the hotel has already, an upload's, or a picture's beside the hotel file, which has no hash yet. */
async function findFiles(tx: Tx, stored: Stored, document: HotelDocument): Promise<Map<string, string | null>> {
  const found = new Map<string, string | null>();
  for (const { path, isText } of filesIn(document)) {
    const hash = Object.hasOwn(stored.files, path) ? stored.files[path] : uploadedHash(path);
    if (hash !== undefined && (await hasStoredFile(tx, hash))) found.set(path, hash);
    else if (!isText && tx.hotelDir !== null && hasFileIn(tx.hotelDir)(path)) found.set(path, null);
  }
  return found;
}

export async function saveSettings(tx: Tx, revision: number, sent: HotelDocument): Promise<void> {
  const stored = await lockAt(tx, revision);
  const found = await findFiles(tx, stored, sent);
  const result = checkDocument(sent, (path) => found.has(path));
  if ('problems' in result) throw new SettingsRefused(result.problems);
  refuseNewVariables(hotelFrom(stored.document), result.hotel);
  const files: FileHashes = {};
  // Only now is each path known to stay inside the hotel's folder.
  for (const [path, hash] of found)
    files[path] = hash ?? (await storeFile(tx, readFileSync(join(tx.hotelDir ?? '', path))));
  await changeSettings(tx, stored, { document: toDocument(result.hotel), files }, { source: 'desk' });
}

export async function restoreSettings(tx: Tx, revision: number, to: number): Promise<void> {
  const stored = await lockAt(tx, revision);
  const earlier = await readRevision(tx.db, to);
  if (!earlier) throw notFound({ ru: 'Такой версии настроек нет', en: 'There is no such revision' });
  await changeSettings(tx, stored, earlier, { source: 'restore', restored_from: to });
}
