import type { Migration } from '../schema-builder';

export const link: Migration = async ({ table, index }) => {
  await table('link_tokens', { account: 'text primary key', token: 'text not null', expires_at: 'bigint not null' });
  await table('link_calls', { id: 'id', quota: 'text not null', at: 'bigint not null' });
  await index('link_calls', ['quota', 'at']);
  await table('link_leases', { name: 'text primary key', ends_at: 'bigint not null' });
  await table('link_state', {
    property: 'text primary key',
    access: 'text',
    catalog: 'text',
    checked_at: 'bigint',
    cursor: 'text',
    tried_at: 'bigint',
    read_at: 'bigint',
    problem: 'text',
    problem_since: 'bigint',
    is_filled: 'integer not null default 0',
  });
  await table('link_rooms', { door: 'text primary key', room_id: 'text not null' });
  await table('link_bookings', {
    id: 'id',
    property: 'text not null',
    number: 'text not null',
    booking_id: 'integer references bookings (id)',
    revision: 'integer not null default 0',
    due_at: 'bigint',
    is_changed: 'integer not null default 0',
    arrival: 'text not null',
    read_at: 'bigint',
    is_current: 'integer not null default 0',
    failures: 'integer not null default 0',
    problem: 'text',
    outline: 'text',
    twin_id: 'integer references bookings (id)',
    verdict: 'text',
    contact_hash: 'text',
    last_entry_id: 'integer not null default 0',
    is_erased: 'integer not null default 0',
  });
  await index('link_bookings', ['property', 'number'], { unique: true });
  await index('link_bookings', ['booking_id'], { unique: true });
  await index('link_bookings', ['due_at']);
  await table('link_stays', {
    stay_id: 'integer primary key references room_stays (id)',
    booking_id: 'integer not null references bookings (id)',
    their_id: 'text not null',
    their_status: 'text not null',
    their_room: 'text',
    their_due: 'bigint not null',
    surcharge: 'bigint not null',
    guests_hash: 'text',
    our_status: 'text not null',
    our_door: 'text',
  });
  await index('link_stays', ['booking_id']);
  await table('link_writes', {
    id: 'id',
    booking_id: 'integer not null references bookings (id)',
    stay_id: 'integer references room_stays (id)',
    kind: 'text not null',
    status: 'text not null',
    door: 'text',
    amount: 'bigint not null default 0',
    method: 'text',
    entry_id: 'integer',
    method_id: 'text',
    paid_before: 'bigint',
    tries: 'integer not null default 0',
    cause: 'text',
    refusal: 'text',
    happened_at: 'bigint not null',
  });
  await index('link_writes', ['booking_id']);
  await index('link_writes', ['status']);
  await table('sandbox_pms_bookings', {
    id: 'id',
    booking: 'text not null',
    payments: 'text not null',
    change: 'integer not null',
  });
};
