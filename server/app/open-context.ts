import { dirname, resolve } from 'node:path';
import type { Logger } from 'pino';
import { Server as SocketServer } from 'socket.io';
import { loadHotel } from '../hotel/load';
import { createLog, logLevelOf } from '../platform/base/log';
import type { Basics, Clock, Context, Environment } from '../platform/core/context';
import { liveOver } from '../platform/core/live';
import { upgrade } from '../platform/db/backup/upgrade';
import { explainFailure } from '../platform/db/failures';
import { type Locks, locksFor } from '../platform/db/locks';
import { claimKind } from '../platform/db/migrations/migrate';
import { openStore, type Store } from '../platform/db/open';
import { createProviders } from '../providers';
import { topics } from './modules';

export interface ContextOptions {
  hotelFile: string;
  dataDir: string;
  sandbox: boolean;
  /** For commands beside the server: `sandbox` only marks a new database, and an existing one decides for itself. */
  eitherKind?: boolean;
  env: Environment;
  now?: Clock;
  log?: Logger;
  locks?: Locks;
  /** The address to use when the hotel file names none. */
  ownUrl?: () => string;
}

/** Reads the hotel file and opens the database, migrated. Close it with `store.db.destroy()`. */
export async function openContext(options: ContextOptions): Promise<{ ctx: Context; store: Store }> {
  const { env } = options;
  const hotel = loadHotel(options.hotelFile);
  const store = openStore(options.dataDir, env.DATABASE_URL);
  try {
    const log = options.log ?? createLog(logLevelOf(env));
    const backup = await upgrade(store, options.dataDir);
    if (backup) log.info({ backup }, 'The database was backed up and migrated');
    const sandbox = (await claimKind(store, options.sandbox ? 'demo' : 'live', options.eitherKind)) === 'demo';
    const basics: Basics = {
      db: store.db,
      dialect: store.dialect,
      hotel,
      hotelDir: dirname(resolve(options.hotelFile)),
      dataDir: resolve(options.dataDir),
      now: options.now ?? Date.now,
      sandbox,
      env,
      log,
      publicUrl: () => hotel.publicUrl?.replace(/\/+$/, '') ?? options.ownUrl?.() ?? '',
    };
    const ctx: Context = {
      ...basics,
      providers: createProviders(basics),
      locks: options.locks ?? locksFor(store.dialect),
      live: liveOver(new SocketServer({ serveClient: false })),
      topics,
      wakeOutbox: () => {},
    };
    return { ctx, store };
  } catch (error) {
    await store.db.destroy();
    throw explainFailure(error);
  }
}
