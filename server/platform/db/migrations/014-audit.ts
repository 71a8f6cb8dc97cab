// The audit stores an action's code and facts. Earlier rows have only words, which become the facts of `worded`.
import { sql } from 'kysely';
import type { Migration } from '../schema-builder';

export const auditCodes: Migration = async ({ db, dialect, table, index }) => {
  await table('audit', {
    id: 'id',
    actor_kind: 'text not null',
    actor_id: 'integer references users (id)',
    device_id: 'integer references devices (id)',
    action: 'text not null',
    facts: 'text not null',
    booking_id: 'integer references bookings (id)',
    user_id: 'integer references users (id)',
    reason: 'text not null',
    created_at: 'bigint not null',
  });
  // The release did not tell a guest from the clock, except by the words for a hold that ran out.
  await sql`
    insert into audit (id, actor_kind, actor_id, action, facts, booking_id, user_id, reason, created_at)
    select id, case when staff_id is not null then 'staff' when text like '%The time to pay ran out%' then 'clock' else 'guest' end,
      staff_id, 'worded', text, booking_id, user_id, reason, created_at
    from staff_actions`.execute(db);
  if (dialect === 'postgres')
    await sql`select setval(pg_get_serial_sequence('audit', 'id'), max(id)) from audit`.execute(db);
  await index('audit', ['booking_id']);
  await index('audit', ['user_id']);
  await sql`drop table staff_actions`.execute(db);
};
