import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type RawBuilder, sql } from 'kysely';
import { SetupError } from '../../base/setup-error';
import { versionOf } from '../migrations/migrate';
import { makePrivateFolder, type Store } from '../open';
import { paced } from '../pace';
import {
  type BackupLine,
  type BackupSummary,
  type Cell,
  CHUNK_BYTES,
  type FileParts,
  FORMAT,
  FORMAT_VERSION,
  toLines,
  verifyBackup,
} from './format';
import { layoutAt, type TableLayout } from './layout';
import { backedUp } from './secrets';

const PAGE_ROWS = { first: 4, most: 256 };
/** In characters. The server answers nobody else while a page is read. */
const PAGE_LENGTH = 64 * 1024;
/** PostgreSQL sends bytes as text of twice the size. SQLite would read a whole file for each part of it. */
const FILE_PART_BYTES = { postgres: 192 * 1024, sqlite: Infinity };

type Row = Record<string, Cell<never>>;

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

/**
 * Frees a large buffer early. Transferring it to a new object lets the next minor collection free it, in place of a
 * full one.
 */
function discard({ buffer, length }: Buffer): void {
  if (length > FILE_PART_BYTES.postgres && length === buffer.byteLength)
    structuredClone(buffer, { transfer: [buffer] });
}

async function* fileParts(
  { db, dialect }: Store,
  column: string,
  size: number,
  fromItsRow: RawBuilder<unknown>,
): FileParts {
  const step = FILE_PART_BYTES[dialect];
  for (let from = 0; from < size; from += step) {
    const part = step < size ? sql`substr(${sql.id(column)}, ${sql.lit(from + 1)}, ${sql.lit(step)})` : sql.id(column);
    const { rows } = await sql<{ part: Buffer }>`select ${part} as part ${fromItsRow}`.execute(db);
    for (const row of rows) {
      yield row.part;
      discard(row.part);
    }
  }
}

/** Rows may be a few bytes or a whole letter, so each page is sized by the one before. */
function nextPageSize(rows: readonly Row[]): number {
  let length = 0;
  for (const row of rows) for (const cell of Object.values(row)) length += typeof cell === 'string' ? cell.length : 8;
  const fitting = 2 ** Math.floor(Math.log2((PAGE_LENGTH * rows.length) / length));
  return Math.max(1, Math.min(fitting, 2 * rows.length, PAGE_ROWS.most));
}

async function* tableEntries(store: Store, table: TableLayout): AsyncGenerator<BackupLine<FileParts>> {
  const { name, columns, fileColumns, primaryKey } = table;
  yield { table: name, columns, lastId: await lastIdOf(store, table) };
  const key = sql.join(primaryKey.map((column) => sql.id(column)));
  const keyOf = (row: Row): RawBuilder<unknown> => sql.join(primaryKey.map((column) => row[column]));
  // The query selects each file's size only. Its bytes are read afterwards, in parts.
  const selected = columns.map((column) =>
    fileColumns.includes(column) ? sql`length(${sql.id(column)}) as ${sql.id(column)}` : sql.id(column),
  );
  const cellOf = (row: Row, column: string): Cell<FileParts> => {
    const cell = row[column] ?? null;
    if (cell === null || !fileColumns.includes(column)) return cell;
    return fileParts(store, column, Number(cell), sql`from ${sql.table(name)} where (${key}) = (${keyOf(row)})`);
  };
  const kept = backedUp(table) ?? sql`1 = 1`;
  let after = sql``;
  for (let size = PAGE_ROWS.first; ;) {
    const { rows } = await sql<Row>`
      select ${sql.join(selected)} from ${sql.table(name)} where ${kept} ${after}
      order by ${key} limit ${fileColumns.length > 0 ? 1 : size}
    `.execute(store.db);
    const last = rows.at(-1);
    if (!last) return;
    yield { rows: rows.map((row) => columns.map((column) => cellOf(row, column))) };
    after = sql`and (${key}) > (${keyOf(last)})`;
    size = nextPageSize(rows);
  }
}

/** All that a database holds, as a backup's entries. Call it inside one transaction. */
export async function* databaseEntries(store: Store): AsyncGenerator<BackupLine<FileParts>> {
  const version = await versionOf(store);
  if (!version) throw new SetupError('The database is empty, so there is nothing to back up.');
  yield { format: FORMAT, formatVersion: FORMAT_VERSION, version, createdAt: new Date().toISOString() };
  for (const table of await layoutAt(version)) yield* tableEntries(store, table);
}

/** The rename is atomic, and both it and the contents have reached the disk when this returns. */
export async function moveIntoPlace(from: string, to: string): Promise<void> {
  const flush = async (path: string, mode: string): Promise<void> => {
    const handle = await open(path, mode);
    await handle.sync().finally(() => handle.close());
  };
  await flush(from, 'r+');
  await rename(from, to);
  if (process.platform !== 'win32') await flush(dirname(to), 'r');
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
        pipeline(
          toLines(databaseEntries(paced({ ...store, db }))),
          createGzip({ chunkSize: CHUNK_BYTES }),
          createWriteStream(partial, { mode: 0o600 }),
        ),
      );
    const summary = await verifyBackup(partial);
    await moveIntoPlace(partial, file);
    return summary;
  } finally {
    await rm(partial, { force: true });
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
