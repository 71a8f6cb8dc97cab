import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { sqliteDialect } from './sqlite';
import type { Db, Dialect, Tables } from './tables';

export const SQLITE_FILE = 'foyer.sqlite';
const CONNECT_TIMEOUT_MS = 10_000;

export interface Store {
  db: Db;
  dialect: Dialect;
  /** Only on PostgreSQL, where it also carries live messages between processes. */
  pool?: pg.Pool;
}

function openPostgres(connectionString: string): Store {
  const types = new pg.TypeOverrides();
  // Kopecks and instants are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A connection that drops must not end the process: its query fails, and the pool opens another.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return { db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }), dialect: 'postgres', pool };
}

export function openStore(dataDir: string, databaseUrl?: string): Store {
  mkdirSync(dataDir, { recursive: true });
  if (databaseUrl) return openPostgres(databaseUrl);
  return { db: new Kysely<Tables>({ dialect: sqliteDialect(join(dataDir, SQLITE_FILE)) }), dialect: 'sqlite' };
}
