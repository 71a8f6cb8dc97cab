import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '../../server/platform/db/migrations/migrate';
import { makePrivateFolder, openStore, SQLITE_FILE } from '../../server/platform/db/open';
import { createDatabase } from './postgres';

// Migrating is a quarter of a short test's work, so each process does it once, and its hotels start from a copy.

async function migrated(databaseUrl?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'foyer-blank-'));
  const store = openStore(folder, databaseUrl);
  await migrate(store);
  await store.db.destroy();
  const file = databaseUrl ? undefined : readFileSync(join(folder, SQLITE_FILE));
  rmSync(folder, { recursive: true });
  return file;
}

let sqliteFile: ReturnType<typeof migrated> | undefined;
let template: Promise<string> | undefined;

export async function copyBlankSqlite(dataDir: string) {
  makePrivateFolder(dataDir);
  writeFileSync(join(dataDir, SQLITE_FILE), (await (sqliteFile ??= migrated()))!);
}

/** Nothing drops the template, so a developer's own server gets none. */
export async function createBlankPostgres() {
  if (!process.env.TEST_POSTGRES_IS_THROWAWAY) return createDatabase();
  template ??= createDatabase().then(({ url }) => migrated(url).then(() => new URL(url).pathname.slice(1)));
  return createDatabase(undefined, await template);
}
