import type { Output } from '@contract/api';
import type { IncomingFeed, Overlap } from '@contract/api/operations';
import type { Language } from '@contract/language';
import { stillStands } from '../../domain/inventory/holds';
import { findShortages, type Shortage } from '../../domain/inventory/shortages';
import { nameOf } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { blockedNights } from './incoming';
import { calendarNamer, type Listing, listingsOf } from './listings';

const MAX_OVERLAPS = 50;
const MAX_BOOKINGS_NAMED = 30;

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
  const latest = [0, ...ids.sort((a, b) => b - a).slice(0, MAX_BOOKINGS_NAMED)];
  const bookings = await ctx.db
    .selectFrom('bookings')
    .select('number')
    .where('id', 'in', latest)
    .orderBy('id', 'desc')
    .execute();
  const channels = listingsOf(ctx).filter(({ holder }) => holders.includes(holder));
  return {
    ...run,
    category: category.id,
    category_name: nameOf(category)[language],
    bookings: bookings.map(({ number }) => number),
    feeds: [...new Set(channels.map(({ channel }) => channel[language]))],
  };
}

async function presentReading(ctx: Context, listing: Listing, language: Language): Promise<IncomingFeed> {
  const feed = await ctx.db.selectFrom('channel_feeds').selectAll().where('id', '=', listing.id).executeTakeFirst();
  return {
    state: !feed ? 'waiting' : feed.problem ? 'broken' : feed.empty_since === null ? 'ok' : 'emptied',
    problem: feed?.problem ? fromJson(feed.problem)[language] : null,
    read_at: feed?.read_at ?? null,
    blocked_nights: await blockedNights(ctx, listing),
  };
}

export async function presentChannels(ctx: Context, language: Language): Promise<Output<'GET /desk/channels'>> {
  const shortages = (await findShortages(ctx)).slice(0, MAX_OVERLAPS);
  const calendarOf = await calendarNamer(ctx);
  return {
    overlaps: await Promise.all(shortages.map((shortage) => presentOverlap(ctx, shortage, language))),
    listings: await Promise.all(
      listingsOf(ctx).map(async (listing) => ({
        id: listing.id,
        channel: listing.channel[language],
        category_name: nameOf(listing.category)[language],
        outgoing_url: `${ctx.publicUrl()}/api/ical/${calendarOf(listing)}`,
        incoming: listing.url ? await presentReading(ctx, listing, language) : null,
      })),
    ),
  };
}
