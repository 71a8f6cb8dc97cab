import { channelHolderOf } from '../../domain/bookings/stored';
import { lockCategories, moveClaims, releaseRooms } from '../../domain/inventory/claims';
import { linkedCategories } from '../../domain/inventory/linked';
import type { Tx } from '../../platform/core/transaction';
import { echoHolderOf, feedHolderOf, hasFeed, listingsOf } from './listings';
import { announceChannels } from './stays';

async function holdersOf({ db }: Tx, id: string): Promise<string[]> {
  const stays = await db.selectFrom('feed_stays').select('booking_id').where('listing', '=', id).execute();
  const booked = stays.flatMap(({ booking_id }) => (booking_id === null ? [] : channelHolderOf(booking_id)));
  return [feedHolderOf(id), echoHolderOf(id), ...booked];
}

/** A listing that is no longer read frees its nights, and one in a new category takes them along. Bookings stay. */
export async function followListings(tx: Tx): Promise<void> {
  const { db } = tx;
  const listings = listingsOf(tx);
  await lockCategories(
    tx,
    listings.map(({ category }) => ({ category: category.id })),
  );
  const linked = await linkedCategories(tx);
  for (const { id } of await db.selectFrom('channel_feeds').select('id').execute()) {
    const listing = listings.find((each) => each.id === id);
    const holders = await holdersOf(tx, id);
    if (listing && hasFeed(listing, linked)) {
      for (const holder of holders) await moveClaims(tx, holder, listing.category.id);
      continue;
    }
    for (const holder of holders) await releaseRooms(tx, holder);
    const closedNights = db.deleteFrom('feed_closed_nights').where('listing', '=', id);
    await (listing ? closedNights.where('reopened_at', 'is not', null) : closedNights).execute();
    // Should the feed come back, its booked stays must be known again.
    await db.deleteFrom('feed_stays').where('listing', '=', id).where('booking_id', 'is', null).execute();
    const unread = { problem: null, read_at: null, empty_since: null, left_out: null };
    await db.updateTable('channel_feeds').set(unread).where('id', '=', id).execute();
  }
  announceChannels(tx);
}
