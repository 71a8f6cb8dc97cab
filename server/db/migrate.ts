import { Migrator } from 'kysely/migration';
import { SetupError } from '../core/setup-error';
import { migrations } from './migrations/index';
import type { Store } from './open';
import { schemaBuilder } from './schema-builder';

export type DatabaseKind = 'demo' | 'live';

function migratorFor({ db, dialect }: Store): Migrator {
  const entries = Object.entries(migrations).map(([name, migration]) => [
    name,
    { up: (connection: Parameters<typeof schemaBuilder>[0]) => migration(schemaBuilder(connection, dialect)) },
  ]);
  return new Migrator({ db, provider: { getMigrations: () => Promise.resolve(Object.fromEntries(entries)) } });
}

/** Brings the database up to this version. One written by a newer version is refused. */
export async function migrate(store: Store): Promise<void> {
  const { error } = await migratorFor(store).migrateToLatest();
  if (error instanceof Error && error.message.includes('previously executed migration')) {
    throw new SetupError('This database was written by a newer version of Foyer. Upgrade Foyer to open it.');
  }
  if (error) throw error;
}

/** Marks a new database, and refuses one of the other kind: demo payments must never mix with real ones. */
export async function claimKind({ db }: Store, wanted: DatabaseKind): Promise<void> {
  await db
    .insertInto('meta')
    .values({ key: 'kind', value: wanted })
    .onConflict((row) => row.column('key').doNothing())
    .execute();
  const { value } = await db.selectFrom('meta').select('value').where('key', '=', 'kind').executeTakeFirstOrThrow();
  if (value === wanted) return;
  const advice = value === 'demo' ? 'Add --sandbox' : 'Remove --sandbox';
  throw new SetupError(`This is a ${value} database. ${advice}, or name another data folder or DATABASE_URL.`);
}
