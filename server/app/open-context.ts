import { dirname, resolve } from 'node:path';
import type { Logger } from 'pino';
import { Server as SocketServer } from 'socket.io';
import { createLog, logLevelOf } from '../platform/base/log';
import { SetupError } from '../platform/base/setup-error';
import type { Clock, Context, Environment } from '../platform/core/context';
import { liveOver } from '../platform/core/live';
import { upgrade } from '../platform/db/backup/upgrade';
import { explainFailure } from '../platform/db/failures';
import { type Locks, locksFor } from '../platform/db/locks';
import { claimKind } from '../platform/db/migrations/migrate';
import { openStore, type Store } from '../platform/db/open';
import { writesTo } from '../platform/db/writes';
import { earlierFile, withFile } from '../services/settings/follow-file';
import { type HotelFileContents, readHotelFile } from '../services/settings/hotel-file';
import { type Fixed, workOut } from '../services/settings/in-force';
import { readStored, type Stored } from '../services/settings/stored';
import { listModules } from './modules';

export interface ContextOptions {
  /** Without one, the hotel is the database's. */
  hotelFile?: string;
  /** The encoding of the hotel file and the legal texts, if it is not to be guessed. */
  hotelEncoding?: string;
  /** Stands in for the stored settings and the file, in a rehearsal on a scratch database. */
  rehearsed?: Stored;
  dataDir: string;
  sandbox: boolean;
  /** Keeps a sandbox full of made-up guests, in place of the few that `demoBookings` puts in once. */
  demoGuests?: boolean;
  /** For commands beside the server: `sandbox` only marks a new database, and an existing one decides for itself. */
  eitherKind?: boolean;
  /** A server writes to SQLite on a separate thread, so that its reads never wait for its writes. */
  isServer?: boolean;
  env: Environment;
  now?: Clock;
  log?: Logger;
  locks?: Locks;
  /** The address to use when the settings name none. */
  ownUrl?: () => string;
}

export interface OpenContext {
  ctx: Context;
  store: Store;
  /** The hotel file as it was read. Its edits already show in `ctx`, but only a server's start stores them. */
  file: HotelFileContents | undefined;
}

/** A database from before the settings were stored has its hotel only in a file. */
async function assertNeverUsed({ db }: Store): Promise<void> {
  if (await db.selectFrom('bookings').select('id').limit(1).executeTakeFirst())
    throw new SetupError(
      'There is no hotel file hotel.yaml, and the database has bookings but no settings. Name the file with --hotel.',
    );
}

/** Reads the hotel file and opens the database, migrated. Close it with `store.db.destroy()`. */
export async function openContext(options: ContextOptions): Promise<OpenContext> {
  const { env, hotelFile } = options;
  const file = hotelFile === undefined ? undefined : readHotelFile(hotelFile, options.hotelEncoding);
  const store = openStore(options.dataDir, env.DATABASE_URL, options.isServer);
  try {
    const log = options.log ?? createLog(logLevelOf(env));
    const backup = await upgrade(store, options.dataDir);
    if (backup) log.info({ backup }, 'The database was backed up and migrated');
    const stored = options.rehearsed ?? (await readStored(store.db));
    if (!file && stored.revision === 0) await assertNeverUsed(store);
    const sandbox = (await claimKind(store, options.sandbox ? 'demo' : 'live', options.eitherKind)) === 'demo';
    const fixed: Fixed = {
      db: store.db,
      dialect: store.dialect,
      hotelDir: file ? dirname(resolve(file.name)) : null,
      dataDir: resolve(options.dataDir),
      now: options.now ?? Date.now,
      sandbox,
      env,
      log,
      publicUrl: () => ctx.hotel.publicUrl?.replace(/\/+$/, '') ?? options.ownUrl?.() ?? '',
    };
    const ctx: Context = {
      ...fixed,
      ...workOut(fixed, file ? withFile(stored, file, await earlierFile(store.db, file)) : stored),
      fixed,
      adopt(settings) {
        if (settings.settingsVersion > ctx.settingsVersion) Object.assign(ctx, settings);
      },
      locks: options.locks ?? locksFor(store.dialect),
      writes: writesTo(store),
      live: liveOver(new SocketServer({ serveClient: false })),
      modules: listModules(options),
      wakeOutbox: () => {},
      stopping: new AbortController().signal,
    };
    return { ctx, store, file };
  } catch (error) {
    await store.db.destroy();
    throw explainFailure(error);
  }
}
