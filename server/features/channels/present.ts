import type { Output } from '@contract/api';
import type { IncomingFeed, Overlap } from '@contract/api/operations';
import type { Language } from '@contract/language';
import { overlap } from '@contract/spans';
import { stillStands } from '../../domain/inventory/holds';
import { findShortages, type Shortage } from '../../domain/inventory/shortages';
import { firstNightOnSale, nameOf } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { orNone } from '../../platform/db/batches';
import { fromJson, type Tables } from '../../platform/db/tables';
import { listedStays } from './listed-stays';
import { isStanding, loadStays } from './stays';
import type { Selectable } from 'kysely';
import { nightsOf } from '@contract/dates';
import { claimsOf } from '../../domain/inventory/claims';
import { linkedCategories } from '../../domain/inventory/linked';
import { calendarNamer, hasFeed, type Listing, listingsOf } from './listings';
import { isStale } from './unread';

const MAX_OVERLAPS = 50;
const MAX_BOOKINGS_NAMED = 30;

type Feed = Selectable<Tables['channel_feeds']>;

async function presentOverlap(ctx: Context, { category, ...run }: Shortage, language: Language): Promise<Overlap> {
  const claims = await ctx.db
    .selectFrom('room_claims')
    .select('holder')
    .distinct()
    .where('category', '=', category.id)
    .where('night', '>=', run.start)
    .where('night', '<', run.finish)
    .where(stillStands('expires_at', ctx.now()))
    .execute();
  const holders = claims.map(({ holder }) => holder);
  const ids = holders.map((holder) => Number(/^booking:(\d+)$/.exec(holder)?.[1] ?? 0));
  // The latest bookings are the ones most likely to have caused it.
  const latest = orNone(ids.sort((a, b) => b - a).slice(0, MAX_BOOKINGS_NAMED));
  const bookings = await ctx.db
    .selectFrom('bookings')
    .select('number')
    .where('id', 'in', latest)
    .orderBy('id', 'desc')
    .execute();
  const sold = (await listedStays(ctx)).filter(({ stay }) => isStanding(stay) && overlap(stay, run));
  const channels = listingsOf(ctx).filter(
    (listing) =>
      holders.includes(listing.holder) ||
      (listing.category.id === category.id && sold.some(({ stay }) => stay.listing === listing.id)),
  );
  return {
    ...run,
    category: category.id,
    category_name: nameOf(category)[language],
    bookings: bookings.map(({ number }) => number),
    feeds: [...new Set(channels.map(({ channel }) => channel[language]))],
  };
}

function stateOf(ctx: Context, listing: Listing, feed: Feed | undefined): IncomingFeed['state'] {
  if (listing.isLost) return 'lost';
  if (feed?.problem) return 'broken';
  if (!feed?.read_at) return 'waiting';
  if (isStale(ctx, feed.read_at)) return 'stale';
  return feed.empty_since === null ? 'ok' : 'emptied';
}

async function presentReading(
  ctx: Context,
  listing: Listing,
  feed: Feed | undefined,
  language: Language,
): Promise<IncomingFeed> {
  const tonight = firstNightOnSale(ctx);
  const stays = (await loadStays(ctx, { listing: listing.id })).filter(isStanding);
  const nights = new Set([
    ...stays.flatMap(({ start, finish }) => nightsOf(start > tonight ? start : tonight, finish)),
    ...(await claimsOf(ctx, listing.holder, tonight)).map(({ night }) => night),
  ]);
  return {
    state: stateOf(ctx, listing, feed),
    problem: feed?.problem && !listing.isLost ? fromJson(feed.problem)[language] : null,
    read_at: feed?.read_at ?? null,
    blocked_nights: nights.size,
    left_out: (feed?.left_out ? fromJson(feed.left_out) : []).filter(({ finish }) => finish > tonight),
  };
}

export async function presentChannels(ctx: Context, language: Language): Promise<Output<'GET /desk/channels'>> {
  const shortages = (await findShortages(ctx)).slice(0, MAX_OVERLAPS);
  const calendarOf = await calendarNamer(ctx);
  const linked = await linkedCategories(ctx);
  const feeds = await ctx.db.selectFrom('channel_feeds').selectAll().execute();
  return {
    overlaps: await Promise.all(shortages.map((shortage) => presentOverlap(ctx, shortage, language))),
    listings: await Promise.all(
      listingsOf(ctx).map(async (listing) => {
        const feed = feeds.find(({ id }) => id === listing.id);
        return {
          id: listing.id,
          channel: listing.channel[language],
          category_name: nameOf(listing.category)[language],
          linked: linked.has(listing.category.id),
          outgoing_url: `${ctx.publicUrl()}/api/ical/${calendarOf(listing)}`,
          fetched_at: feed?.fetched_at ?? null,
          incoming: hasFeed(listing, linked) ? await presentReading(ctx, listing, feed, language) : null,
        };
      }),
    ),
  };
}
