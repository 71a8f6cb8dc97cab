import { sql } from 'kysely';
import type { Migration } from '../schema-builder';

export const keys: Migration = async ({ db, table, index, addColumn }) => {
  await table('texts', {
    id: 'id',
    booking_id: 'integer references bookings (id)',
    phone: 'text not null',
    text: 'text',
    is_out: 'integer not null default 0',
    created_at: 'bigint not null',
  });
  await table('sandbox_texts', {
    id: 'id',
    booking_id: 'integer',
    phone: 'text not null',
    text: 'text not null',
    is_secret: 'integer not null',
    sent_at: 'bigint not null',
  });
  await addColumn('sandbox_mail', 'is_secret', 'integer not null default 0');

  await table('door_codes', {
    id: 'id',
    stay_id: 'integer not null references room_stays (id)',
    door: 'text not null',
    name: 'text not null',
    status: 'text not null',
    kind: 'text',
    lock_id: 'text',
    due_at: 'bigint not null',
    starts_at: 'bigint not null',
    ends_at: 'bigint not null',
    problem: 'text',
    is_replaced: 'integer not null default 0',
    is_lost: 'integer not null default 0',
    asked_at: 'bigint',
    ready_at: 'bigint',
    created_at: 'bigint not null',
  });
  await index('door_codes', ['stay_id']);
  await index('door_codes', ['status']);
  await sql`create unique index one_code_a_stay on door_codes (stay_id) where status in ('pending', 'ready', 'failed')`.execute(
    db,
  );
  await table('door_code_digits', {
    code_id: 'integer primary key references door_codes (id) on delete cascade',
    digits: 'text not null',
  });
  await table('key_boxes', { door: 'text primary key', digits: 'text not null', changed_at: 'bigint not null' });
  await table('key_leases', { stay_id: 'integer primary key', ends_at: 'bigint not null' });
  await table('lock_tokens', {
    account: 'text primary key',
    access_token: 'text not null',
    refresh_token: 'text not null',
    expires_at: 'bigint not null',
  });
  await table('sandbox_lock_codes', {
    id: 'id',
    lock_id: 'text not null',
    name: 'text not null',
    digits: 'text not null',
    starts_at: 'bigint not null',
    ends_at: 'bigint not null',
  });
};
