import { sql } from 'kysely';
import type { Migration } from '../schema-builder';

const STATEMENTS = [
  // What is current is found without reading the rows of stays that were never closed.
  'drop index bookings_by_status_start',
  'create index bookings_by_status_start_finish on bookings (status, start, finish)',
  'drop index room_stays_by_status_start',
  'create index room_stays_by_status_start_finish on room_stays (status, start, finish)',

  // A search for a part of a word must read every booking, so it reads this narrow copy.
  'create index bookings_for_search on bookings (folded_name, surname, name, phone, email, number, status, start, id)',
  ...['bookings', 'people', 'users'].map(
    (table) => `create index ${table}_by_initial on ${table} (substr(surname, 1, 1), surname)`,
  ),

  `update open_bills set is_chased = 0 where exists (
    select 1 from bookings where id = open_bills.booking_id and (
      status = 'checked_in' or status = 'confirmed' and payment in ('hotel', 'part') and 'checked_out' not in (
        select own.status from room_stays as own where own.booking_id = bookings.id)))`,
  'create index open_bills_by_is_chased on open_bills (is_chased, booking_id)',

  'drop index chat_messages_by_is_read_author',
  'create index chat_messages_by_is_read_author_chat_id on chat_messages (is_read, author, chat_id)',
  `update chats set last_said_id = (
    select max(id) from chat_messages where chat_id = chats.id and author in ('guest', 'staff'))`,
  'create index chats_by_status_last_said_id on chats (status, last_said_id)',

  'create index orders_by_updated_at on orders (updated_at, id)',
  "create index audit_of_staff on audit (id) where actor_kind = 'staff'",
  "create index audit_of_backups on audit (id) where action = 'backup.downloaded'",
];

export const largeHotels: Migration = async (schema) => {
  await schema.addColumn('open_bills', 'is_chased', 'integer not null default 1');
  await schema.addColumn('chats', 'last_said_id', 'integer');
  for (const statement of STATEMENTS) await sql.raw(statement).execute(schema.db);
};
