import { constants, copyFileSync, existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CompiledQuery, sql } from 'kysely';
import { DEFAULT_MIGRATION_TABLE } from 'kysely/migration';
import { SetupError } from '../../base/setup-error';
import { failureOf } from '../failures';
import { isServed } from '../in-use';
import { LATEST_VERSION, migrate, versionOf } from '../migrations/migrate';
import { makePrivateFolder, openSqlite, openStore, SQLITE_FILE, type Store } from '../open';
import { isInUse } from '../sqlite';
import { type BackupSummary, type Cell, readBackup, verifyBackup } from './format';
import { layoutAt, type TableLayout } from './layout';
import { removeSecrets } from './secrets';
import { backupPath, moveIntoPlace, writeSafetyBackup } from './write';

export interface Restored {
  summary: BackupSummary;
  /** Where the database that was replaced is kept; null if there was none. */
  kept: string | null;
}

const stillServing = (): SetupError =>
  new SetupError('A server is using this database. Stop it, and then restore. Nothing was changed.');

async function insertRows({ db, dialect }: Store, { name, columns }: TableLayout, rows: Cell[][]): Promise<void> {
  let position = 0;
  const placeholder = (): string => (dialect === 'postgres' ? `$${(position += 1)}` : '?');
  const values = rows.map(() => `(${columns.map(placeholder).join()})`).join();
  const statement = `insert into "${name}" (${columns.map((column) => `"${column}"`).join()}) values ${values}`;
  await db.executeQuery(CompiledQuery.raw(statement, rows.flat()));
}

async function setLastId({ db, dialect }: Store, { name, identity }: TableLayout, lastId: number): Promise<void> {
  if (dialect === 'postgres') {
    await sql`select setval(pg_get_serial_sequence(${name}, ${identity}), ${lastId})`.execute(db);
    return;
  }
  // A migration that copied rows into the table has already created its counter.
  await sql`delete from sqlite_sequence where name = ${name}`.execute(db);
  await sql`insert into sqlite_sequence (name, seq) values (${name}, ${lastId})`.execute(db);
}

/** Fills a database that has no tables. An older backup is loaded as it was, and then migrated. */
async function load(store: Store, file: string, { version, counts }: BackupSummary): Promise<void> {
  await migrate(store, version);
  const layout = await layoutAt(version);
  if (layout.some(({ name }) => !(name in counts))) throw new Error('a table is missing');
  let table: TableLayout | undefined;
  for await (const entry of readBackup(file)) {
    if ('table' in entry) {
      table = layout.find(({ name, columns }) => name === entry.table && columns.join() === entry.columns.join());
      if (!table) throw new Error(`the table ${entry.table} is not as its version describes it`);
      // A migration may have put rows there.
      await sql`delete from ${sql.table(table.name)}`.execute(store.db);
      if (entry.lastId !== null) await setLastId(store, table, entry.lastId);
    } else if ('rows' in entry && table) await insertRows(store, table, entry.rows);
  }
  await migrate(store);
}

function explainRestoreFailure(file: string, error: unknown): unknown {
  if (error instanceof SetupError || failureOf(error)) return error;
  return new SetupError(`Cannot use the backup ${file}: ${(error as Error).message}. Nothing was changed.`);
}

/** Builds the new file beside the old one, which may be too damaged to open. */
async function restoreSqlite(file: string, summary: BackupSummary, dataDir: string): Promise<string | null> {
  makePrivateFolder(dataDir);
  const target = join(dataDir, SQLITE_FILE);
  const fresh = `${target}.${process.pid}.partial`;
  const assertUnused = (): void => {
    if (existsSync(target) && isInUse(target)) throw stillServing();
  };
  assertUnused();
  try {
    const store = openSqlite(fresh);
    await store.db
      .transaction()
      .execute((db) => load({ ...store, db }, file, summary))
      // Closing would do this too, but says nothing if the disk is full.
      .then(() => sql`pragma wal_checkpoint(truncate)`.execute(store.db))
      .finally(() => store.db.destroy());
    assertUnused();
    const kept = existsSync(target) ? backupPath(dataDir, 'before-restore', 'sqlite') : null;
    if (kept) makePrivateFolder(dirname(kept));
    for (const suffix of ['', '-wal']) {
      if (kept && existsSync(target + suffix)) copyFileSync(target + suffix, kept + suffix, constants.COPYFILE_FICLONE);
    }
    if (kept) await removeSecrets(kept);
    assertUnused();
    for (const suffix of ['-wal', '-shm']) rmSync(target + suffix, { force: true });
    await moveIntoPlace(fresh, target);
    return kept;
  } finally {
    for (const suffix of ['', '-wal', '-shm']) rmSync(fresh + suffix, { force: true });
  }
}

/** One transaction drops Foyer's tables and loads the new ones. */
async function restorePostgres(
  file: string,
  summary: BackupSummary,
  dataDir: string,
  url: string,
): Promise<string | null> {
  if (await isServed(dataDir, url)) throw stillServing();
  const store = openStore(dataDir, url);
  try {
    const version = await versionOf(store);
    const kept = version && (await writeSafetyBackup(store, dataDir, 'before-restore'));
    const old = version ? [...(await layoutAt(version)).map(({ name }) => name), DEFAULT_MIGRATION_TABLE] : [];
    await store.db.transaction().execute(async (db) => {
      for (const name of old.reverse()) await db.schema.dropTable(name).execute();
      await load({ ...store, db }, file, summary);
      await sql`analyze ${sql.join((await layoutAt(LATEST_VERSION)).map(({ name }) => sql.table(name)))}`.execute(db);
    });
    return kept;
  } finally {
    await store.db.destroy();
  }
}

/** Replaces the database with a backup of either kind. Whatever goes wrong, the database is as it was. */
export async function restoreBackup(file: string, dataDir: string, databaseUrl?: string): Promise<Restored> {
  const summary = await verifyBackup(file);
  const restoring = databaseUrl
    ? restorePostgres(file, summary, dataDir, databaseUrl)
    : restoreSqlite(file, summary, dataDir);
  return {
    summary,
    kept: await restoring.catch((error: unknown) => Promise.reject(explainRestoreFailure(file, error))),
  };
}
