import type { Migration } from '../schema-builder';

export const core: Migration = async ({ table, index }) => {
  await table('meta', { key: 'text primary key', value: 'text not null' });
  await table('outbox', {
    id: 'id',
    kind: 'text not null',
    payload: 'text not null',
    run_at: 'bigint not null',
    failures: 'integer not null default 0',
    last_error: 'text',
    created_at: 'bigint not null',
  });
  await index('outbox', ['run_at']);
  await table('jobs', { name: 'text primary key', run_at: 'bigint not null' });
  await table('rate_counters', { key: 'text primary key', used: 'integer not null', resets_at: 'bigint not null' });
  await table('idempotency_keys', {
    key: 'text primary key',
    request_hash: 'text not null',
    result_id: 'integer not null',
    created_at: 'bigint not null',
  });

  await table('users', {
    id: 'id',
    roles: 'text not null',
    phone: 'text unique',
    login: 'text unique',
    password_hash: 'text',
    name: "text not null default ''",
    surname: "text not null default ''",
    fathername: "text not null default ''",
    email: "text not null default ''",
    birthday: 'text',
    language: "text not null default 'ru'",
    disabled_at: 'bigint',
    created_at: 'bigint not null',
  });
  await table('sessions', {
    id: 'id',
    token_hash: 'text not null unique',
    user_id: 'integer not null references users (id)',
    role: 'text not null',
    idle_limit_ms: 'bigint not null',
    expires_at: 'bigint not null',
  });
  await index('sessions', ['user_id']);
  await table('visitors', { id: 'id', token_hash: 'text not null unique', expires_at: 'bigint not null' });
  await table('devices', {
    id: 'id',
    name: 'text not null',
    token_hash: 'text not null unique',
    revoked_at: 'bigint',
    created_at: 'bigint not null',
  });
  await table('handoffs', {
    token_hash: 'text primary key',
    kind: 'text not null',
    target_id: 'integer not null',
    visitor_id: 'integer',
    session_id: 'integer',
    expires_at: 'bigint not null',
  });
  await table('consents', {
    id: 'id',
    subject: 'text not null',
    kind: 'text not null',
    text_version: 'text not null',
    given_at: 'bigint not null',
  });
  await index('consents', ['subject']);

  await table('bookings', {
    id: 'id',
    number: 'text not null unique',
    status: 'text not null',
    version: 'integer not null default 1',
    source: 'text not null',
    external_number: 'text unique',
    user_id: 'integer references users (id)',
    start: 'text not null',
    finish: 'text not null',
    check_in: 'text not null',
    check_out: 'text not null',
    name: 'text not null',
    surname: 'text not null',
    phone: 'text not null',
    email: 'text not null',
    folded_name: 'text not null',
    language: 'text not null',
    wishes: 'text not null',
    arrival_time: 'text',
    payment: 'text not null',
    hold_until: 'bigint',
    extras: 'text not null',
    lines: 'text not null',
    discounts: 'text not null',
    total: 'bigint not null',
    penalty: 'bigint not null default 0',
    created_at: 'bigint not null',
  });
  await index('bookings', ['user_id']);
  await index('bookings', ['phone']);
  await index('bookings', ['status', 'start']);
  await index('bookings', ['finish']);
  await table(
    'booking_rooms',
    {
      booking_id: 'integer not null references bookings (id)',
      position: 'integer not null',
      category: 'text not null',
      sold_as: 'text not null',
    },
    'primary key (booking_id, position)',
  );
  await table(
    'booking_grants',
    { visitor_id: 'integer not null', booking_id: 'integer not null references bookings (id)' },
    'primary key (visitor_id, booking_id)',
  );
  await index('booking_grants', ['booking_id']);
  await table(
    'room_claims',
    {
      night: 'text not null',
      category: 'text not null',
      holder: 'text not null',
      rooms: 'integer not null',
      expires_at: 'bigint',
    },
    'primary key (holder, night, category)',
  );
  await index('room_claims', ['night', 'category', 'expires_at', 'rooms']);
  await table(
    'rate_overrides',
    { night: 'text not null', category: 'text not null', price: 'bigint', closed: 'integer not null default 0' },
    'primary key (night, category)',
  );

  await table('payments', {
    id: 'id',
    booking_id: 'integer references bookings (id)',
    order_id: 'integer',
    amount: 'bigint not null',
    method: 'text not null',
    reference: 'text unique',
    staff_id: 'integer references users (id)',
    note: "text not null default ''",
    created_at: 'bigint not null',
  });
  await index('payments', ['booking_id']);
  await index('payments', ['order_id']);
  await index('payments', ['created_at']);
  await table('charges', {
    id: 'id',
    booking_id: 'integer not null references bookings (id)',
    order_id: 'integer',
    title: 'text not null',
    amount: 'bigint not null',
    voids_id: 'integer unique',
    staff_id: 'integer references users (id)',
    note: "text not null default ''",
    created_at: 'bigint not null',
  });
  await index('charges', ['booking_id']);
  await table('points', {
    id: 'id',
    user_id: 'integer not null references users (id)',
    amount: 'integer not null',
    reason: 'text not null',
    booking_id: 'integer references bookings (id)',
    order_id: 'integer',
    staff_id: 'integer references users (id)',
    note: "text not null default ''",
    created_at: 'bigint not null',
  });
  await index('points', ['user_id']);
  await index('points', ['booking_id']);
};
