import type { Migration } from '../schema-builder';

export const kiosks: Migration = async ({ table }) => {
  await table('enrolment_codes', {
    code_hash: 'text primary key',
    name: 'text not null',
    expires_at: 'bigint not null',
  });
  await table('kiosk_states', {
    device_id: 'integer primary key references devices (id)',
    version: 'text not null',
    in_use: 'integer not null',
    wants_reset: 'integer not null',
    last_seen_at: 'bigint not null',
  });
  await table('reception_calls', {
    id: 'id',
    device_id: 'integer references devices (id)',
    visitor_id: 'integer',
    session_id: 'integer',
    step: 'text not null',
    language: 'text not null',
    draft: 'text',
    status: 'text not null',
    answered_by: 'integer references users (id)',
    created_at: 'bigint not null',
    expires_at: 'bigint not null',
  });
};
