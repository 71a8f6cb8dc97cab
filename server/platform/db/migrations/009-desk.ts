import type { Migration } from '../schema-builder';

export const desk: Migration = async ({ table, index }) => {
  const bookingId = 'integer not null references bookings (id)';
  await table('stays', {
    booking_id: 'integer primary key references bookings (id)',
    checked_in_at: 'bigint',
    checked_out_at: 'bigint',
    left_on: 'text',
  });
  await index('stays', ['left_on']);
  await table(
    'stay_doors',
    { booking_id: bookingId, position: 'integer not null', door: 'text not null', category: 'text not null' },
    'primary key (booking_id, position)',
  );
  await table('outages', {
    id: 'id',
    category: 'text not null',
    door: 'text',
    start: 'text not null',
    finish: 'text not null',
    reason: 'text not null',
  });
  await index('outages', ['finish']);
  await table(
    'door_nights',
    {
      night: 'text not null',
      door: 'text not null',
      category: 'text not null',
      booking_id: 'integer references bookings (id)',
      outage_id: 'integer references outages (id)',
    },
    'primary key (night, door)',
  );
  await index('door_nights', ['booking_id']);
  await index('door_nights', ['outage_id']);
  await table('dirty_doors', { door: 'text primary key', category: 'text not null' });

  await table('staff_actions', {
    id: 'id',
    staff_id: 'integer references users (id)',
    booking_id: 'integer references bookings (id)',
    user_id: 'integer references users (id)',
    text: 'text not null',
    reason: 'text not null',
    created_at: 'bigint not null',
  });
  await index('staff_actions', ['booking_id']);
  await index('staff_actions', ['user_id']);
  await table('booking_notes', {
    id: 'id',
    booking_id: bookingId,
    staff_id: 'integer not null references users (id)',
    text: 'text not null',
    created_at: 'bigint not null',
  });
  await index('booking_notes', ['booking_id']);
  await table('desk_alerts', {
    id: 'id',
    booking_id: bookingId,
    kind: 'text not null',
    staff_id: 'integer references users (id)',
    created_at: 'bigint not null',
  });
  await table('open_bills', { booking_id: 'integer primary key references bookings (id)' });
};
