import type { Migration } from '../schema-builder';

export const background: Migration = async ({ table, index, addColumn }) => {
  await index('outbox', ['kind', 'run_at']);
  await addColumn('jobs', 'unfinished_since', 'bigint');
  await addColumn('mails', 'is_sender_refused', 'integer not null default 0');
  await table('mailings', {
    id: 'id',
    letter: 'text not null',
    queued_to: 'integer not null',
    last_subscriber_id: 'integer not null',
  });
};
