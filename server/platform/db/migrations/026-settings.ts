import type { Migration } from '../schema-builder';

export const settings: Migration = async ({ table }) => {
  await table('hotel_revisions', {
    revision: 'integer primary key',
    document: 'text not null',
    files: 'text not null',
    source: 'text not null',
    restored_from: 'integer',
    actor_kind: 'text not null',
    actor_id: 'integer',
    created_at: 'bigint not null',
  });
  await table('hotel_files', { hash: 'text primary key', bytes: 'bytes not null', created_at: 'bigint not null' });
  await table('provider_settings', { name: 'text primary key', value: 'text' });
  await table('secrets', { name: 'text primary key', value: 'text not null' });
};
