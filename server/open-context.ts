import { dirname, resolve } from 'node:path';
import type { Logger } from 'pino';
import { Server as SocketServer } from 'socket.io';
import type { Basics, Clock, Context, Environment } from './core/context';
import { liveOver } from './core/live';
import { createLog } from './core/log';
import { locksFor, type Locks } from './db/locks';
import { claimKind, migrate } from './db/migrate';
import { openStore, type Store } from './db/open';
import { loadHotel } from './hotel/load';
import { createProviders } from './providers/index';
import { topics } from './topics';

export interface ContextOptions {
  hotelFile: string;
  dataDir: string;
  sandbox: boolean;
  env: Environment;
  now?: Clock;
  log?: Logger;
  locks?: Locks;
  /** The address to use when the hotel file names none. */
  ownUrl?: () => string;
}

/** Reads the hotel file and opens the database, migrated. Close it with `store.db.destroy()`. */
export async function openContext(options: ContextOptions): Promise<{ ctx: Context; store: Store }> {
  const { env, sandbox } = options;
  const hotel = loadHotel(options.hotelFile);
  const store = openStore(options.dataDir, env.DATABASE_URL);
  try {
    await migrate(store);
    await claimKind(store, sandbox ? 'demo' : 'live');
    const basics: Basics = {
      db: store.db,
      dialect: store.dialect,
      hotel,
      hotelDir: dirname(resolve(options.hotelFile)),
      dataDir: resolve(options.dataDir),
      now: options.now ?? Date.now,
      sandbox,
      env,
      log: options.log ?? createLog(env.LOG_LEVEL ?? 'info'),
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
    throw error;
  }
}
