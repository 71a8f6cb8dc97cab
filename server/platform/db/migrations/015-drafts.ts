import { sql } from 'kysely';
import type { Migration } from '../schema-builder';

export const draftsAndAwards: Migration = async ({ db, addColumn, index }) => {
  await addColumn('bookings', 'draft_hash', 'text');
  await index('bookings', ['draft_hash'], { unique: true });
  await addColumn('reception_calls', 'user_id', 'integer references users (id)');
  await addColumn('reception_calls', 'booking_id', 'integer references bookings (id)');
  await addColumn('stayed_nights', 'earn_hundredths', 'integer');

  // Search now reads a long dash as a hyphen, and an import may have stored one.
  for (const table of ['bookings', 'people']) {
    for (const dash of ['‐', '‑', '–', '—']) {
      await sql`
        update ${sql.table(table)} set folded_name = replace(folded_name, ${sql.lit(dash)}, '-')
        where folded_name like ${`%${dash}%`}`.execute(db);
    }
  }
};
