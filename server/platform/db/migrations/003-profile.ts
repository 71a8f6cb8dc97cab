import type { Migration } from '../schema-builder';

export const profile: Migration = async ({ table, index, addColumn }) => {
  await addColumn('users', 'marketing', 'integer not null default 0');
  await table('removed_trips', { booking_id: 'integer primary key references bookings (id)' });
  await table('stayed_nights', {
    booking_id: 'integer primary key references bookings (id)',
    user_id: 'integer not null references users (id)',
    nights: 'integer not null',
  });
  await index('stayed_nights', ['user_id']);
};
