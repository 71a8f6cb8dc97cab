import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { SetupError } from '../base/setup-error';
import { DatabaseAway } from './failures';
import { sqliteDialect } from './sqlite';
import type { Db, Dialect, Tables } from './tables';

export const SQLITE_FILE = 'foyer.sqlite';
const CONNECT_TIMEOUT_MS = 10_000;
/** A process that freezes inside a transaction loses its locks after this long. */
const IDLE_TRANSACTION_MS = 120_000;

export interface Store {
  db: Db;
  dialect: Dialect;
  /** Only on PostgreSQL, where it also carries live messages between processes. */
  pool?: pg.Pool;
}

function openPostgres(connectionString: string): Store {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) {
    throw new SetupError('DATABASE_URL: expected an address such as postgres://user:password@host:5432/foyer');
  }
  const types = new pg.TypeOverrides();
  // Kopecks and instants are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    application_name: 'foyer',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
  });
  // A connection that drops must not end the process: its query fails, and the pool opens another.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const connections = {
    options: pool.options,
    end: () => pool.end(),
    connect: () => pool.connect().catch((error: unknown) => Promise.reject(new DatabaseAway(error))),
  };
  return { db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool: connections }) }), dialect: 'postgres', pool };
}

export function openSqlite(file: string): Store {
  try {
    return { db: new Kysely<Tables>({ dialect: sqliteDialect(file) }), dialect: 'sqlite' };
  } catch (error) {
    throw new SetupError(`Cannot open the database ${file}: ${(error as Error).message}`);
  }
}

/** The folder holds guests' details, so it is the owner's alone. */
export function makePrivateFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new SetupError(`Cannot create the folder ${folder}: ${(error as Error).message}`);
  }
}

export function openStore(dataDir: string, databaseUrl?: string): Store {
  makePrivateFolder(dataDir);
  return databaseUrl ? openPostgres(databaseUrl) : openSqlite(join(dataDir, SQLITE_FILE));
}

/** For commands that only look: it creates neither a folder nor a file. */
export function openExistingStore(dataDir: string, databaseUrl?: string): Store | null {
  if (databaseUrl) return openPostgres(databaseUrl);
  return existsSync(join(dataDir, SQLITE_FILE)) ? openSqlite(join(dataDir, SQLITE_FILE)) : null;
}
