import type { Migration } from '../schema-builder';

export const payments: Migration = async ({ table, index }) => {
  await table('payment_attempts', {
    id: 'id',
    key: 'text not null unique',
    booking_id: 'integer references bookings (id)',
    order_id: 'integer',
    method: 'text not null',
    amount: 'bigint not null',
    status: 'text not null',
    request: 'text not null',
    for_change: 'integer not null',
    user_id: 'integer references users (id)',
    provider_id: 'text unique',
    url: 'text',
    qr: 'text',
    reason: 'text',
    closing_receipt: 'text',
    created_at: 'bigint not null',
  });
  await index('payment_attempts', ['booking_id']);
  await index('payment_attempts', ['order_id']);
  await index('payment_attempts', ['status']);
  await table('refunds', {
    id: 'id',
    key: 'text not null unique',
    attempt_id: 'integer not null references payment_attempts (id)',
    amount: 'bigint not null',
    items: 'text not null',
    receipt_mode: 'text',
    status: 'text not null',
    provider_id: 'text unique',
    reason: 'text',
    created_at: 'bigint not null',
  });
  await index('refunds', ['attempt_id']);
  await index('refunds', ['status']);
  await table('money_to_return', {
    id: 'id',
    booking_id: 'integer unique references bookings (id)',
    order_id: 'integer unique',
    created_at: 'bigint not null',
  });
  await table('saved_cards', {
    id: 'id',
    user_id: 'integer not null references users (id)',
    status: 'text not null',
    provider_id: 'text',
    brand: "text not null default ''",
    last4: "text not null default ''",
    expiry: "text not null default ''",
    wrong_tries: 'integer not null default 0',
    created_at: 'bigint not null',
  });
  await index('saved_cards', ['user_id']);
  await table('invoices', {
    id: 'id',
    booking_id: 'integer not null unique references bookings (id)',
    company: 'text not null',
    total: 'bigint not null',
    issued_on: 'text not null',
    due_on: 'text not null',
  });
  await table('unverified_bookings', {
    booking_id: 'integer primary key references bookings (id)',
    origin: 'text not null',
    start: 'text not null',
    finish: 'text not null',
    rooms: 'integer not null',
  });
  await index('unverified_bookings', ['finish']);
  await table('sandbox_operations', {
    id: 'text primary key',
    key: 'text not null unique',
    kind: 'text not null',
    status: 'text not null',
    amount: 'bigint not null',
    payment_id: 'text',
    details: 'text not null',
    created_at: 'bigint not null',
  });
  await index('sandbox_operations', ['payment_id']);
};
