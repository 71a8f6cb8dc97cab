import { dirname, resolve } from 'node:path';
import type { Logger } from 'pino';
import { Server as SocketServer } from 'socket.io';
import { loadHotel } from '../hotel/load';
import type { Hotel } from '../hotel/settings/schema';
import { createLog, logLevelOf } from '../platform/base/log';
import type { Basics, Clock, Context, Environment } from '../platform/core/context';
import { liveOver } from '../platform/core/live';
import { upgrade } from '../platform/db/backup/upgrade';
import { explainFailure } from '../platform/db/failures';
import { type Locks, locksFor } from '../platform/db/locks';
import { claimKind } from '../platform/db/migrations/migrate';
import { openStore, type Store } from '../platform/db/open';
import { createProviders } from '../providers';
import { modules } from './modules';

export interface ContextOptions {
  hotelFile: string;
  /** The encoding of the hotel file and the legal texts, if it is not to be guessed. */
  hotelEncoding?: string;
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

export interface OpenContext {
  ctx: Context;
  store: Store;
  /** Gives this process new settings, and the providers that follow from them. If those fail, nothing changes. */
  replaceHotel: (hotel: Hotel) => void;
}

/** Reads the hotel file and opens the database, migrated. Close it with `store.db.destroy()`. */
export async function openContext(options: ContextOptions): Promise<OpenContext> {
  const { env } = options;
  const firstHotel = loadHotel(options.hotelFile, options.hotelEncoding);
  const store = openStore(options.dataDir, env.DATABASE_URL);
  try {
    const log = options.log ?? createLog(logLevelOf(env));
    const backup = await upgrade(store, options.dataDir);
    if (backup) log.info({ backup }, 'The database was backed up and migrated');
    const sandbox = (await claimKind(store, options.sandbox ? 'demo' : 'live', options.eitherKind)) === 'demo';
    const basics: Omit<Basics, 'hotel'> = {
      db: store.db,
      dialect: store.dialect,
      hotelDir: dirname(resolve(options.hotelFile)),
      hotelEncoding: options.hotelEncoding,
      dataDir: resolve(options.dataDir),
      now: options.now ?? Date.now,
      sandbox,
      env,
      log,
      publicUrl: () => current.hotel.publicUrl?.replace(/\/+$/, '') ?? options.ownUrl?.() ?? '',
    };
    const withProviders = (hotel: Hotel): Pick<Context, 'hotel' | 'providers'> => ({
      hotel,
      providers: createProviders({ ...basics, hotel }),
    });
    let current = withProviders(firstHotel);
    const ctx: Context = {
      ...basics,
      get hotel() {
        return current.hotel;
      },
      get providers() {
        return current.providers;
      },
      locks: options.locks ?? locksFor(store.dialect),
      live: liveOver(new SocketServer({ serveClient: false })),
      modules,
      wakeOutbox: () => {},
    };
    return { ctx, store, replaceHotel: (hotel) => void (current = withProviders(hotel)) };
  } catch (error) {
    await store.db.destroy();
    throw explainFailure(error);
  }
}
