import { sql } from 'kysely';
import type { Migration } from '../schema-builder';

/** A report finds a period's entries by their night, or by their time if they have no night and are not money. */
export const reportIndexes: Migration = async ({ db }) => {
  await sql`create index folio_entries_by_night on folio_entries (night) where night is not null`.execute(db);
  await sql`create index charges_by_created_at on folio_entries (created_at) where night is null and method is null`.execute(
    db,
  );
};
