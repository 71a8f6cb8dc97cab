import type { Migration } from '../schema-builder';

export const ownShare: Migration = async ({ addColumn }) => {
  await addColumn('payment_attempts', 'payer', 'text');
};
