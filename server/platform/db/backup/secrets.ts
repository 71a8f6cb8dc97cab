import { type RawBuilder, sql } from 'kysely';
import { versionOf } from '../migrations/migrate';
import { openSqlite, type Store } from '../open';
import { layoutAt, type TableLayout } from './layout';

// Photos of documents, providers' keys, feeds' addresses and whatever opens a door never enter a backup.
const SECRET_TABLES = [
  'document_photos',
  'door_code_digits',
  'key_boxes',
  'link_tokens',
  'lock_tokens',
  'sandbox_lock_codes',
  'secrets',
];

/** Restored, a lease would only delay the codes' recovery, and an SMS could go a second time. */
const SHORT_LIVED_TABLES = ['key_leases', 'link_calls', 'link_leases', 'texts'];

/** These are made again from what is backed up. */
const DERIVED_TABLES = ['picture_sizes'];

/** In any other table, this column marks the rows that are left out. */
const SECRET_COLUMN = 'is_secret';

/** The condition on a table's rows for entering a backup. Null if all do. */
export function backedUp({ name, columns }: TableLayout): RawBuilder<unknown> | null {
  if ([...SECRET_TABLES, ...SHORT_LIVED_TABLES, ...DERIVED_TABLES].includes(name)) return sql`1 = 0`;
  return columns.includes(SECRET_COLUMN) ? sql`${sql.id(SECRET_COLUMN)} = 0` : null;
}

/** Removes secrets from the old database that a restore keeps. If that is too damaged to open, it is left untouched. */
export async function removeSecrets(file: string): Promise<void> {
  let store: Store | undefined;
  try {
    store = openSqlite(file);
    const version = await versionOf(store);
    for (const table of version ? await layoutAt(version) : []) {
      const kept = backedUp(table);
      if (kept) await sql`delete from ${sql.table(table.name)} where not (${kept})`.execute(store.db);
    }
    await sql`pragma wal_checkpoint(truncate)`.execute(store.db);
  } catch {
    // A damaged copy must not stop the restore.
  } finally {
    await store?.db.destroy();
  }
}
