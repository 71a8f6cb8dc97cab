import type { Migration } from '../schema-builder';

export const content: Migration = async ({ table, index }) => {
  await table('feedback', {
    id: 'id',
    reception: 'text',
    room_service: 'text',
    catering: 'text',
    spa: 'text',
    comment: 'text not null',
    user_id: 'integer references users (id)',
    at_kiosk: 'integer not null',
    created_at: 'bigint not null',
  });
  await index('feedback', ['created_at']);
};
