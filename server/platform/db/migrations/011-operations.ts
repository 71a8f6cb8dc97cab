import { sql } from 'kysely';
import type { Migration } from '../schema-builder';

export const operations: Migration = async ({ db, dialect, table }) => {
  await table('channel_feeds', {
    id: 'text primary key',
    problem: 'text',
    read_at: 'bigint',
    empty_since: 'bigint',
  });
  if (dialect === 'postgres') {
    // The socket.io adapter parks long messages here for a minute. Backup and restore leave it alone.
    await sql`create table if not exists socket_io_attachments (
      id bigserial primary key, created_at timestamptz default now(), payload bytea
    )`.execute(db);
  }
};
