import type { Migration } from '../schema-builder';

export const roomFaults: Migration = async ({ table }) => {
  await table('room_faults', {
    id: 'id',
    door: 'text not null',
    category: 'text not null',
    text: 'text not null',
    staff_id: 'integer not null references users (id)',
    reported_at: 'bigint not null',
  });
};
