import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Kysely, PostgresDialect } from 'kysely';
import type Pg from 'pg';
import { SetupError } from '../base/setup-error';
import { DatabaseAway } from './failures';
import { connectionOptions } from './postgres-connection';
import { sqliteDialect } from './sqlite';
import { serverDialect } from './sqlite-server';
import type { Db, Dialect, Tables } from './tables';

export const SQLITE_FILE = 'foyer.sqlite';
export const MAX_TRANSACTIONS = 10;
/** Connections that transactions may not take, so that reads always find one. */
const CONNECTIONS_FOR_READS = 5;

export interface Store {
  db: Db;
  dialect: Dialect;
  /** Only on PostgreSQL, where it also carries live messages between processes. */
  pool?: Pg.Pool;
  /** Only for a server on SQLite. */
  isWriterBusy?: () => boolean;
}

function openPostgres(connectionString: string): Store {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) {
    throw new SetupError('DATABASE_URL: expected an address such as postgres://user:password@host:5432/foyer');
  }
  // Loaded only here, which spares a server on SQLite its memory.
  const pg = createRequire(import.meta.url)('pg') as typeof Pg;
  const types = new pg.TypeOverrides();
  // Kopecks and instants are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    ...connectionOptions(connectionString),
    types,
    max: MAX_TRANSACTIONS + CONNECTIONS_FOR_READS,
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

export function openSqlite(file: string, isServer = false): Store {
  try {
    const { dialect, ...writer } = isServer ? serverDialect(file) : { dialect: sqliteDialect(file) };
    return { db: new Kysely<Tables>({ dialect }), dialect: 'sqlite', ...writer };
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

export function openStore(dataDir: string, databaseUrl?: string, isServer = false): Store {
  makePrivateFolder(dataDir);
  return databaseUrl ? openPostgres(databaseUrl) : openSqlite(join(dataDir, SQLITE_FILE), isServer);
}

/** For commands that only look: it creates neither a folder nor a file. */
export function openExistingStore(dataDir: string, databaseUrl?: string): Store | null {
  if (databaseUrl) return openPostgres(databaseUrl);
  return existsSync(join(dataDir, SQLITE_FILE)) ? openSqlite(join(dataDir, SQLITE_FILE)) : null;
}
