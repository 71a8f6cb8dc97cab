import type { Migration } from '../schema-builder';

export const linkedOffers: Migration = async ({ table }) => {
  await table('linked_offers', { wish: 'text primary key', offers: 'text not null', read_at: 'bigint not null' });
};
