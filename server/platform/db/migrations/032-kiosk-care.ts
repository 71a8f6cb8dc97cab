import type { Migration } from '../schema-builder';

export const kioskCare: Migration = async ({ table, index, addColumn }) => {
  await addColumn('enrolment_codes', 'replaces_id', 'integer references devices (id)');
  await addColumn('kiosk_states', 'public_key', 'text');
  await addColumn('kiosk_states', 'is_paying', 'integer not null default 0');
  await addColumn('kiosk_states', 'notice', 'text');
  await table('kiosk_commands', {
    id: 'id',
    device_id: 'integer not null references devices (id)',
    kind: 'text not null',
    status: 'text not null',
    is_insisted: 'integer not null',
    notice: 'text',
    sealed_pin: 'text',
    problem: 'text',
    given_by: 'integer references users (id)',
    created_at: 'bigint not null',
    sent_at: 'bigint',
  });
  await index('kiosk_commands', ['device_id', 'status']);
  await table('kiosk_logs', {
    device_id: 'integer primary key references devices (id)',
    lines: 'text not null',
    received_at: 'bigint not null',
  });
};
