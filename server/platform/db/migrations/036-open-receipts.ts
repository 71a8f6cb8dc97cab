import type { Migration } from '../schema-builder';

export const openReceipts: Migration = async ({ table }) => {
  await table('open_receipts', {
    id: 'id',
    attempt_id: 'integer not null references payment_attempts (id)',
    kind: 'text not null',
    provider_id: 'text not null',
    amount: 'bigint not null',
    status: 'text not null',
    created_at: 'bigint not null',
  });
};
