import type { Selectable, Updateable } from 'kysely';
import { HOUR_MS, nightsOf } from '@contract/dates';
import { claimsOf, lockCategories } from '../../domain/inventory/claims';
import { linkedCategories } from '../../domain/inventory/linked';
import { firstNightOnSale } from '../../hotel/lookup';
import { CHANNEL } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import { fromJson, type Tables, toJson } from '../../platform/db/tables';
import { BrokenFeed } from './broken-feed';
import { closedNightsOf, echoJudge, rememberEchoes } from './closed-nights';
import { download } from './download';
import { findStays } from './find-stays';
import { followListings } from './follow-listings';
import { type Listing, listingsOf, nightsOnSale } from './listings';
import { type Block, readCalendar } from './read-calendar';
import { announceChannels, isStanding, loadStays, replaceStays } from './stays';

const FEEDS_AT_ONCE = 8;
/** Another channel may allow longer stays than the hotel does, and may join several into one event. */
const LONG_STAY_NIGHTS = 90;
const MAX_LEFT_OUT = 200;
/** A failing channel may send an empty calendar, but so does one whose last guest cancelled. */
export const EMPTY_FEED_DOUBT_MS = 6 * HOUR_MS;

type Feed = Selectable<Tables['channel_feeds']>;
type FeedChanges = Updateable<Tables['channel_feeds']>;

/** What staff have checked on the channel's own site. */
export interface Confirmed {
  /** This listing's empty calendar is right. */
  emptied?: string;
  /** This stay is cancelled, though its nights are still closed there. */
  cancelled?: number;
}

async function applyBlocks(
  tx: Tx,
  listing: Listing,
  feed: Feed,
  blocks: readonly Block[],
  confirmed: Confirmed,
): Promise<FeedChanges> {
  const [now, onSale] = [tx.now(), nightsOnSale(tx)];
  const known = await loadStays(tx, { listing: listing.id });
  const standing = known.filter((stay) => isStanding(stay) && stay.finish > onSale.start);
  const read = { problem: null, read_at: now };
  if (blocks.length === 0 && confirmed.emptied !== listing.id) {
    const hadStays = standing.length > 0 || (await claimsOf(tx, listing.holder, onSale.start)).length > 0;
    const since = Math.min(feed.empty_since ?? now, now);
    if (hadStays && now - since < EMPTY_FEED_DOUBT_MS) return { ...read, empty_since: since };
  }
  const closed = await closedNightsOf(tx, listing.id);
  const sold = standing.filter(({ id }) => id !== confirmed.cancelled);
  const { sightings, leftOut, echoes } = findStays(blocks, {
    onSale,
    longestStay: Math.max(tx.hotel.booking.maxNights, LONG_STAY_NIGHTS),
    soldNights: new Set(sold.flatMap(({ start, finish }) => nightsOf(start, finish))),
    judge: echoJudge(closed, feed.fetched_at, now),
    leftOutBefore: feed.left_out ? fromJson(feed.left_out) : [],
  });
  await rememberEchoes(tx, listing.id, closed, echoes);
  await replaceStays(tx, listing, known, sightings);
  return { ...read, empty_since: null, left_out: toJson(leftOut.slice(0, MAX_LEFT_OUT)) };
}

async function beginReading({ db }: Context, id: string): Promise<number> {
  const { last_begun } = await db
    .insertInto('channel_feeds')
    .values({ id, last_begun: 1 })
    .onConflict((row) =>
      row.column('id').doUpdateSet((feed) => ({ last_begun: feed('channel_feeds.last_begun', '+', 1) })),
    )
    .returning('last_begun')
    .executeTakeFirstOrThrow();
  return last_begun;
}

/** Does nothing if a later reading has overtaken this one, or the listing has been changed meanwhile. */
function finishReading(
  ctx: Context,
  { id, url, category }: Listing,
  reading: number,
  apply: (tx: Tx, feed: Feed) => Promise<FeedChanges> | FeedChanges,
): Promise<void> {
  return transact(ctx, CHANNEL, async (tx) => {
    await lockCategories(tx, [{ category: category.id }]);
    const listing = listingsOf(tx).find((each) => each.id === id);
    if (listing?.url !== url || listing.category.id !== category.id) return;
    if ((await linkedCategories(tx)).has(category.id)) return;
    const feed = await tx.db.selectFrom('channel_feeds').selectAll().where('id', '=', id).executeTakeFirst();
    if (!feed || reading < feed.last_applied || reading > feed.last_begun) return;
    const changes = { ...(await apply(tx, feed)), last_applied: reading };
    await tx.db.updateTable('channel_feeds').set(changes).where('id', '=', id).execute();
    announceChannels(tx);
  });
}

async function readFeed(ctx: Context, listing: Listing, confirmed: Confirmed): Promise<void> {
  if (!listing.url || ctx.stopping.aborted) return;
  const reading = await beginReading(ctx, listing.id);
  try {
    const blocks = readCalendar(await download(listing.url, ctx.stopping), ctx.hotel.timezone, firstNightOnSale(ctx));
    await finishReading(ctx, listing, reading, (tx, feed) => applyBlocks(tx, listing, feed, blocks, confirmed));
  } catch (error) {
    if (!(error instanceof BrokenFeed)) throw error;
    if (ctx.stopping.aborted) return;
    ctx.log.warn({ listing: listing.id, problem: error.message }, 'A feed keeps its last good state');
    await finishReading(ctx, listing, reading, () => ({ problem: toJson(error.text) }));
  }
}

export async function readFeeds(ctx: Context, confirmed: Confirmed = {}): Promise<void> {
  if (ctx.hotel.channels.length === 0) return;
  // A category may have been linked since, which is no change of the settings.
  await transact(ctx, CHANNEL, followListings);
  const linked = await linkedCategories(ctx);
  const listings = listingsOf(ctx).filter(({ category }) => !linked.has(category.id));
  for (const batch of inBatches(listings, FEEDS_AT_ONCE)) {
    await Promise.all(batch.map((listing) => readFeed(ctx, listing, confirmed)));
  }
}
