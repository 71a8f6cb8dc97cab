import { sql } from 'kysely';
import type { Migration } from '../schema-builder';

export const shares: Migration = async ({ db, table, index, addColumn }) => {
  await addColumn('sign_in_codes', 'visitor_id', 'integer');
  await addColumn('sign_in_codes', 'at_kiosk', 'integer not null default 0');
  await addColumn('unverified_bookings', 'at_kiosk', 'integer not null default 0');
  await index('unverified_bookings', ['origin']);
  await table('dropped_holds', {
    booking_id: 'integer primary key references bookings (id)',
    dropped_at: 'bigint not null',
  });
  // Deleting a dropped hold's room stays would otherwise read these tables whole, to check their references.
  for (const name of ['folio_entries', 'orders'])
    await sql.raw(`create index ${name}_by_stay_id on ${name} (stay_id) where stay_id is not null`).execute(db);
  await table('limits_reached', {
    name: 'text primary key',
    night: 'text',
    bookings: 'text not null',
    reached_at: 'bigint not null',
  });
};
