import { sql } from 'kysely';
import { DEFAULT_MIGRATION_TABLE, Migrator } from 'kysely/migration';
import { SetupError } from '../../base/setup-error';
import { readMeta, writeMetaOnce } from '../meta';
import type { Store } from '../open';
import { schemaBuilder } from '../schema-builder';
import { migrations } from '.';

export type DatabaseKind = 'demo' | 'live';

/** A database's version is the name of its last migration. */
export const VERSIONS = Object.keys(migrations).sort();
export const LATEST_VERSION = VERSIONS.at(-1) ?? '';

function migratorFor({ db, dialect }: Store): Migrator {
  const entries = Object.entries(migrations).map(([name, migration]) => [
    name,
    { up: (connection: Parameters<typeof schemaBuilder>[0]) => migration(schemaBuilder(connection, dialect)) },
  ]);
  return new Migrator({ db, provider: { getMigrations: () => Promise.resolve(Object.fromEntries(entries)) } });
}

/** Null for an empty database. One written by a newer version of Foyer is refused. */
export async function versionOf({ db, dialect }: Store): Promise<string | null> {
  const hasTable =
    dialect === 'postgres'
      ? sql`select 1 where to_regclass(${DEFAULT_MIGRATION_TABLE}) is not null`
      : sql`select 1 from sqlite_master where name = ${DEFAULT_MIGRATION_TABLE}`;
  if ((await hasTable.execute(db)).rows.length === 0) return null;
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  if (rows.some(({ name }) => !VERSIONS.includes(name))) {
    throw new SetupError('This database was written by a newer version of Foyer. Upgrade Foyer to open it.');
  }
  return VERSIONS.findLast((version) => rows.some(({ name }) => name === version)) ?? null;
}

/** Brings the database forward to `version`, wholly or not at all. */
export async function migrate(store: Store, version = LATEST_VERSION): Promise<void> {
  const { error } = await migratorFor(store).migrateTo(version);
  if (error) throw error;
}

export async function kindOf({ db }: Store): Promise<DatabaseKind | undefined> {
  return (await readMeta(db, 'kind')) as DatabaseKind | undefined;
}

export function wrongKind(kind: DatabaseKind): SetupError {
  const advice = kind === 'demo' ? 'Add --sandbox' : 'Remove --sandbox';
  return new SetupError(`This is a ${kind} database. ${advice}, or name another data folder or DATABASE_URL.`);
}

/** Marks a new database, and refuses one of the other kind: demo payments must never mix with real ones. */
export async function claimKind(store: Store, wanted: DatabaseKind, eitherKind = false): Promise<DatabaseKind> {
  await writeMetaOnce(store.db, 'kind', wanted);
  const kind = (await kindOf(store)) ?? wanted;
  if (kind !== wanted && !(eitherKind && kind === 'demo')) throw wrongKind(kind);
  return kind;
}
