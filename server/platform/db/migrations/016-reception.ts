import { sql } from 'kysely';
import type { Migration } from '../schema-builder';

export const reception: Migration = async ({ db, table, addColumn }) => {
  await addColumn('bookings', 'via', 'text');
  await addColumn('bookings', 'site_name', 'text');
  await addColumn('room_stays', 'tax_exemption', 'text');
  await addColumn('folios', 'is_aside', 'integer not null default 0');
  await addColumn('folio_entries', 'moved_from_id', 'integer');
  await table('stay_undos', {
    stay_id: 'integer primary key references room_stays (id)',
    step: 'text not null',
    earlier: 'text not null',
  });
  await sql`create index bookings_by_site_name on bookings (site_name) where site_name is not null`.execute(db);
  await sql`create index deposits_by_folio_id on folio_entries (folio_id) where kind = 'deposit'`.execute(db);
};
