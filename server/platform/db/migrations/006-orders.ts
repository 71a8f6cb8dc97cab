import type { Migration } from '../schema-builder';

export const orders: Migration = async ({ table, index }) => {
  await table('orders', {
    id: 'id',
    kind: 'text not null',
    status: 'text not null',
    version: 'integer not null default 1',
    user_id: 'integer not null references users (id)',
    booking_id: 'integer references bookings (id)',
    starts_at: 'bigint not null',
    ends_at: 'bigint not null',
    free_until: 'bigint not null',
    lines: 'text not null',
    details: 'text not null',
    comment: 'text not null',
    payment: 'text not null',
    points: 'integer not null',
    total: 'bigint not null',
    kept: 'bigint not null default 0',
    decline_reason: "text not null default ''",
    language: 'text not null',
    created_at: 'bigint not null',
    updated_at: 'bigint not null',
  });
  await index('orders', ['user_id']);
  await index('orders', ['status', 'updated_at']);
  await index('orders', ['kind', 'ends_at']);
  await index('points', ['order_id']);
  await index('charges', ['order_id']);
  await table('stop_list', { kind: 'text not null', item: 'text not null' }, 'primary key (kind, item)');
};
