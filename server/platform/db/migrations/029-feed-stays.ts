import type { Migration } from '../schema-builder';

export const feedStays: Migration = async ({ table, index, addColumn }) => {
  await addColumn('channel_feeds', 'last_begun', 'integer not null default 0');
  await addColumn('channel_feeds', 'last_applied', 'integer not null default 0');
  await addColumn('channel_feeds', 'left_out', 'text');
  await addColumn('channel_feeds', 'fetched_at', 'bigint');

  await table('feed_stays', {
    id: 'id',
    listing: 'text not null',
    start: 'text not null',
    finish: 'text not null',
    uid: 'text not null',
    code: 'text',
    note: 'text not null',
    is_masked: 'integer not null',
    booking_id: 'integer references bookings (id)',
    news: 'text',
  });
  await index('feed_stays', ['listing']);
  await index('feed_stays', ['booking_id'], { unique: true });

  await table(
    'feed_closed_nights',
    { listing: 'text not null', night: 'text not null', echo: 'text', reopened_at: 'bigint' },
    'primary key (listing, night)',
  );
};
