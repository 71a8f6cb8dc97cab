import { addDays, type Day, HOUR_MS, nightsOf, SECOND_MS } from '@contract/dates';
import { claimRooms, lockCategories, moveClaims, releaseRooms } from '../../domain/inventory/claims';
import { firstNightOnSale, lastArrival } from '../../hotel/lookup';
import { CHANNEL, CLOCK } from '../../platform/base/actor';
import { newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import { writeMetaOnce } from '../../platform/db/meta';
import { type Tables, toJson } from '../../platform/db/tables';
import { FEED_HOLDER_PREFIX, FEED_SECRET_KEY, type Listing, listingsOf } from './listings';
import { type Block, BrokenFeed, readCalendar } from './read-calendar';

const FETCH_TIMEOUT_MS = 15 * SECOND_MS;
const MAX_FEED_BYTES = 2 * 1024 * 1024;
const FEEDS_AT_ONCE = 8;
/** A failing channel may send an empty calendar, but so does one whose last guest cancelled. */
export const EMPTY_FEED_DOUBT_MS = 6 * HOUR_MS;

async function download(url: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const response = await fetch(url, {
      signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
      headers: { accept: 'text/calendar, */*' },
    });
    if (!response.ok) {
      await response.body?.cancel();
      throw new BrokenFeed({
        ru: `Площадка ответила ошибкой ${response.status}`,
        en: `The channel answered with the error ${response.status}`,
      });
    }
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > MAX_FEED_BYTES)
        throw new BrokenFeed({ ru: 'Календарь больше 2 МБ', en: 'The calendar is larger than 2 MB' });
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof BrokenFeed
      ? error
      : new BrokenFeed({ ru: 'Площадка не отвечает', en: 'The channel is not answering' });
  }
  return Buffer.concat(chunks);
}

/** A listing is one room, so events that overlap block it once. */
function nightsOnSale(ctx: Context, blocks: readonly Block[], tonight: Day): Day[] {
  const horizon = addDays(lastArrival(ctx), ctx.hotel.booking.maxNights);
  const nights: Day[] = [];
  let next = tonight;
  for (const { start, finish } of blocks.toSorted((a, b) => (a.start < b.start ? -1 : 1))) {
    const end = finish < horizon ? finish : horizon;
    nights.push(...nightsOf(start > next ? start : next, end));
    if (end > next) next = end;
  }
  return nights;
}

export async function blockedNights(ctx: Context, { holder }: Listing): Promise<number> {
  const { nights } = await ctx.db
    .selectFrom('room_claims')
    .select(({ fn }) => fn.countAll<number>().as('nights'))
    .where('holder', '=', holder)
    .where('night', '>=', firstNightOnSale(ctx))
    .executeTakeFirstOrThrow();
  return nights;
}

async function recordReading(tx: Tx, id: string, state: Partial<Tables['channel_feeds']>): Promise<void> {
  await tx.db
    .insertInto('channel_feeds')
    .values({ ...state, id })
    .onConflict((row) => row.column('id').doUpdateSet(state))
    .execute();
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'channels' }));
}

/** The channel has already sold these nights, so they are claimed even if that overbooks; the desk then sees it. */
async function replaceBlocks(tx: Tx, listing: Listing, blocks: readonly Block[], believeEmpty: boolean): Promise<void> {
  const { id, holder, category } = listing;
  await lockCategories(tx, [{ category: category.id }]);
  const read = { problem: null, read_at: tx.now() };
  if (blocks.length === 0 && !believeEmpty && (await blockedNights(tx, listing)) > 0) {
    const before = await tx.db
      .selectFrom('channel_feeds')
      .select('empty_since')
      .where('id', '=', id)
      .executeTakeFirst();
    const since = before?.empty_since ?? tx.now();
    if (tx.now() - since < EMPTY_FEED_DOUBT_MS) return recordReading(tx, id, { ...read, empty_since: since });
  }
  const tonight = firstNightOnSale(tx);
  const nights = nightsOnSale(tx, blocks, tonight);
  await releaseRooms(tx, holder, tonight);
  await claimRooms(tx, { holder, counts: nights.map((night) => ({ night, category: category.id, rooms: 1 })) });
  await recordReading(tx, id, { ...read, empty_since: null });
}

async function readFeed(ctx: Context, listing: Listing, believeEmpty: boolean): Promise<void> {
  if (!listing.url) return;
  try {
    const blocks = readCalendar(await download(listing.url), ctx.hotel.timezone);
    await transact(ctx, CHANNEL, (tx) => replaceBlocks(tx, listing, blocks, believeEmpty));
  } catch (error) {
    if (!(error instanceof BrokenFeed)) throw error;
    ctx.log.warn({ listing: listing.id, problem: error.message }, 'A feed keeps its last good state');
    await transact(ctx, CHANNEL, (tx) => recordReading(tx, listing.id, { problem: toJson(error.text) }));
  }
}

/** `emptiedId` names a listing whose empty calendar staff have confirmed. */
export async function readFeeds(ctx: Context, emptiedId?: string): Promise<void> {
  for (const listings of inBatches(listingsOf(ctx), FEEDS_AT_ONCE)) {
    await Promise.all(listings.map((listing) => readFeed(ctx, listing, listing.id === emptiedId)));
  }
}

/** Follows the hotel file: a listing that is gone frees its nights, and one in a new category takes them along. */
export async function prepareFeeds(ctx: Context): Promise<void> {
  const read = listingsOf(ctx).filter(({ url }) => url);
  await transact(ctx, CLOCK, async (tx) => {
    await writeMetaOnce(tx.db, FEED_SECRET_KEY, newToken());
    for (const { id } of await tx.db.selectFrom('channel_feeds').select('id').execute()) {
      const category = read.find((listing) => listing.id === id)?.category.id;
      const holder = FEED_HOLDER_PREFIX + id;
      if (category) await moveClaims(tx, holder, category);
      else {
        await releaseRooms(tx, holder);
        await tx.db.deleteFrom('channel_feeds').where('id', '=', id).execute();
      }
    }
  });
}
