import { closeSync, createWriteStream, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { SetupError } from '../../base/setup-error';
import { versionOf } from '../migrations/migrate';
import { makePrivateFolder, type Store } from '../open';
import {
  type BackupLine,
  type BackupSummary,
  encodeCell,
  FORMAT,
  FORMAT_VERSION,
  toLines,
  verifyBackup,
} from './format';
import { layoutAt, type TableLayout } from './layout';
import { backedUp } from './secrets';

const PAGE_ROWS = 500;

async function lastIdOf({ db, dialect }: Store, { name, identity }: TableLayout): Promise<number | null> {
  if (!identity) return null;
  const query =
    dialect === 'postgres'
      ? sql<{
          last: number | null;
        }>`select pg_sequence_last_value(pg_get_serial_sequence(${name}, ${identity})::regclass) as last`
      : sql<{ last: number | null }>`select seq as last from sqlite_sequence where name = ${name}`;
  return (await query.execute(db)).rows[0]?.last || null;
}

async function* tableEntries(store: Store, table: TableLayout): AsyncGenerator<BackupLine> {
  yield { table: table.name, columns: table.columns, lastId: await lastIdOf(store, table) };
  const key = sql.join(table.primaryKey.map((column) => sql.id(column)));
  const kept = backedUp(table) ?? sql`1 = 1`;
  let after = sql``;
  for (;;) {
    const { rows } = await sql<Record<string, unknown>>`
      select * from ${sql.table(table.name)} where ${kept} ${after} order by ${key} limit ${table.hasFiles ? 1 : PAGE_ROWS}
    `.execute(store.db);
    const last = rows.at(-1);
    if (!last) return;
    yield { rows: rows.map((row) => table.columns.map((column) => encodeCell(row[column]))) };
    after = sql`and (${key}) > (${sql.join(table.primaryKey.map((column) => last[column]))})`;
  }
}

/** All that a database holds, as a backup's entries. Call it inside one transaction. */
export async function* databaseEntries(store: Store): AsyncGenerator<BackupLine> {
  const version = await versionOf(store);
  if (!version) throw new SetupError('The database is empty, so there is nothing to back up.');
  yield { format: FORMAT, formatVersion: FORMAT_VERSION, version, createdAt: new Date().toISOString() };
  for (const table of await layoutAt(version)) yield* tableEntries(store, table);
}

/** The rename is atomic, and both it and the contents have reached the disk when this returns. */
export function moveIntoPlace(from: string, to: string): void {
  const flush = (path: string, mode: string): void => {
    const handle = openSync(path, mode);
    fsyncSync(handle);
    closeSync(handle);
  };
  flush(from, 'r+');
  renameSync(from, to);
  if (process.platform !== 'win32') flush(dirname(to), 'r');
}

/** Writes one moment of the database without holding up the server. `file` appears only once it has been read back. */
export async function writeBackup(store: Store, file: string): Promise<BackupSummary> {
  makePrivateFolder(dirname(file));
  const partial = `${file}.${process.pid}.partial`;
  try {
    await store.db
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute((db) =>
        pipeline(toLines(databaseEntries({ ...store, db })), createGzip(), createWriteStream(partial, { mode: 0o600 })),
      );
    const summary = await verifyBackup(partial);
    moveIntoPlace(partial, file);
    return summary;
  } finally {
    rmSync(partial, { force: true });
  }
}

export function backupPath(dataDir: string, label: string, extension = 'jsonl.gz'): string {
  return join(dataDir, 'backups', `${label}-${new Date().toISOString().replace(/[:.]/g, '-')}.${extension}`);
}

export async function writeSafetyBackup(store: Store, dataDir: string, label: string): Promise<string> {
  const file = backupPath(dataDir, label);
  await writeBackup(store, file);
  return file;
}
