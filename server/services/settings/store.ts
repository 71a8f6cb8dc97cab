import { KEPT_SECRET } from '@contract/hotel-document';
import { feedsIn, withFeeds } from '../../hotel/document';
import type { Hotel } from '../../hotel/settings/schema';
import { actorColumns } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import { SetupError } from '../../platform/base/setup-error';
import type { Context } from '../../platform/core/context';
import { hurrySettingsJobs } from '../../platform/core/jobs';
import type { Tx } from '../../platform/core/transaction';
import { writeMeta } from '../../platform/db/meta';
import { type Tables, toJson } from '../../platform/db/tables';
import { workOut } from './in-force';
import { feedSecret, readStored, readVersion, type Revision, type Stored, VERSION_KEY } from './stored';

declare module '../../platform/core/transaction' {
  interface Events {
    /** The transaction's `hotel` is already the new one. A reaction may refuse it. At a start, `prepare` runs instead. */
    'settings.changed': { before: Hotel };
  }
}

export const CATCH_UP_EVENT = 'settings';

export async function lockSettings(tx: Tx): Promise<Stored> {
  await tx.lock('settings');
  return readStored(tx.db);
}

export async function writeSecret({ db }: Tx, name: string, value: string | undefined): Promise<void> {
  await db.deleteFrom('secrets').where('name', '=', name).execute();
  if (value !== undefined) await db.insertInto('secrets').values({ name, value }).execute();
}

/** A secret's value is null here. Undefined forgets the name. */
export async function writeEntered({ db }: Tx, name: string, value: string | null | undefined): Promise<void> {
  await db.deleteFrom('provider_settings').where('name', '=', name).execute();
  if (value !== undefined) await db.insertInto('provider_settings').values({ name, value }).execute();
}

/** Stores the feeds' addresses apart, and gives the document without them. */
async function keepFeeds(tx: Tx, stored: Stored, { document }: Revision): Promise<Revision['document']> {
  const feeds = feedsIn(document);
  for (const id of feedsIn(stored.document).keys())
    if (!feeds.has(id)) await writeSecret(tx, feedSecret(id), undefined);
  for (const [id, url] of feeds) if (url !== KEPT_SECRET) await writeSecret(tx, feedSecret(id), url);
  return withFeeds(document, () => KEPT_SECRET);
}

export type Origin = Pick<Tables['hotel_revisions'], 'source'> & { restored_from?: number };

export async function addRevision(tx: Tx, stored: Stored, next: Revision, origin: Origin): Promise<void> {
  await tx.db
    .insertInto('hotel_revisions')
    .values({
      revision: stored.revision + 1,
      document: toJson(await keepFeeds(tx, stored, next)),
      files: toJson(next.files),
      ...origin,
      ...actorColumns(tx.actor),
      created_at: tx.now(),
    })
    .execute();
}

/** Ends every change. Gives the transaction under the new settings, which the process takes up once they are stored. */
export async function putInForce(tx: Tx): Promise<Tx> {
  await writeMeta(tx.db, VERSION_KEY, String((await readVersion(tx.db)) + 1));
  const settings = workOut(tx.fixed, await readStored(tx.db));
  await hurrySettingsJobs(tx);
  tx.afterCommit(() => tx.adopt(settings));
  return tx.under(settings);
}

/** Ends a change made at the desk, and lets every module follow it or refuse it. */
export async function settleChange(tx: Tx, before: Hotel): Promise<void> {
  try {
    await (await putInForce(tx)).emit('settings.changed', { before });
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    throw new Refusal(409, 'set_on_server', {
      ru: `Это расходится с тем, что задано на сервере, и он бы не запустился. Передайте тому, кто его настраивал: ${error.message}`,
      en: `This does not fit what is set on the server, which could not start with it. Tell whoever set it up: ${error.message}`,
    });
  }
}

/** Waits for the other processes before it tells the screens, which may ask any of them. */
export async function spreadSettings({ dialect, live, log }: Context): Promise<void> {
  if (dialect === 'postgres') {
    await live.io
      .serverSideEmitWithAck(CATCH_UP_EVENT)
      .catch((error: unknown) => log.warn({ err: error }, 'Another process has not confirmed the new settings'));
  }
  live.announceToAll({ topic: 'settings' });
}
