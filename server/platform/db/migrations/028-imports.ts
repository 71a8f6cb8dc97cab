import type { Migration } from '../schema-builder';

export const imports: Migration = async ({ table, index }) => {
  await table('import_choices', { layout: 'text primary key', choices: 'text not null' });
  await table('imported_bookings', {
    booking_id: 'integer primary key references bookings (id) on delete cascade',
    layout: 'text not null',
    written: 'text not null',
    rooms: 'text not null',
    doors: 'text not null',
    contact: 'text not null',
  });
  await index('imported_bookings', ['layout']);
};
