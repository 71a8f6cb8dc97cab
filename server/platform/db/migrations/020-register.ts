import { sql } from 'kysely';
import type { Migration } from '../schema-builder';

export const register: Migration = async ({ db, table, index }) => {
  await table(
    'stay_grants',
    { visitor_id: 'integer not null', stay_id: 'integer not null references room_stays (id)', access: 'text not null' },
    'primary key (visitor_id, stay_id)',
  );
  await index('stay_grants', ['stay_id']);

  await table('registrations', {
    id: 'id',
    stay_id: 'integer not null references room_stays (id)',
    draft_of: 'integer',
    revision: 'integer not null default 1',
    signature: 'text',
    signed_at: 'bigint',
    signed_texts: 'text',
    confirmed_at: 'bigint',
    confirmed_by: 'integer references users (id)',
    created_at: 'bigint not null',
  });
  await index('registrations', ['stay_id']);
  await sql`create unique index one_registration_a_stay on registrations (stay_id) where draft_of is null`.execute(db);

  await table('registered_people', {
    id: 'id',
    registration_id: 'integer not null references registrations (id) on delete cascade',
    place: 'integer not null',
    details: 'text not null',
  });
  await index('registered_people', ['registration_id', 'place'], { unique: true });

  await table('arrivals', {
    stay_id: 'integer primary key references room_stays (id)',
    phone: 'text',
    email: 'text',
    language: 'text',
    arrived_at: 'bigint',
    is_waiting: 'integer not null default 0',
  });

  await table('stay_requests', {
    id: 'id',
    stay_id: 'integer not null references room_stays (id)',
    reason: 'text not null',
    visitor_id: 'integer',
    phone_visitor_id: 'integer',
    device_id: 'integer',
    has_proof: 'integer not null',
    waiting_since: 'bigint',
    status: 'text not null',
    created_at: 'bigint not null',
  });
  await index('stay_requests', ['stay_id']);

  await table('document_photos', {
    id: 'id',
    request_id: 'integer not null references stay_requests (id) on delete cascade',
    jpeg: 'bytes not null',
    created_at: 'bigint not null',
  });
  await table(
    'arrival_letters',
    { booking_id: 'integer not null references bookings (id)', start: 'text not null' },
    'primary key (booking_id, start)',
  );
};
