import { formatInstant, type Instant } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { linkedCategories } from '../../domain/inventory/linked';
import { nameOf } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Warning } from '../../platform/core/warnings';
import { hasFeed, type Listing, listingsOf, READ_FEEDS_EVERY_MS } from './listings';

const STALE_AFTER_MS = 3 * READ_FEEDS_EVERY_MS;

/** A reading in the future was made by a clock that has been put back since. */
export const isStale = (ctx: Context, readAt: Instant): boolean => Math.abs(ctx.now() - readAt) > STALE_AFTER_MS;

function unreadText(ctx: Context, { channel, category }: Listing, readAt: Instant | null): Text {
  const name = (language: Language): string => `${channel[language]}, ${nameOf(category)[language]}`;
  const since = (word: string, language: Language): string =>
    readAt === null || readAt > ctx.now() ? '' : ` ${word} ${formatInstant(readAt, language, ctx.hotel.timezone)}`;
  return {
    ru: `${name('ru')}: календарь не читается${since('с', 'ru')}. Проданные там ночи могут быть проданы и здесь.`,
    en: `${name('en')}: the calendar has not been read${since('since', 'en')}. Nights sold there may be sold here too.`,
  };
}

/** Warns of feeds that have not been read lately. One failure after a good reading is not worth a warning. */
export async function unreadFeeds(ctx: Context): Promise<Warning[]> {
  if (ctx.hotel.channels.length === 0) return [];
  const linked = await linkedCategories(ctx);
  const feeds = await ctx.db.selectFrom('channel_feeds').select(['id', 'read_at', 'problem']).execute();
  return listingsOf(ctx).flatMap((listing): Warning[] => {
    if (!hasFeed(listing, linked)) return [];
    const { read_at = null, problem = null } = feeds.find(({ id }) => id === listing.id) ?? {};
    const isUnread = listing.isLost || (read_at === null ? problem !== null : isStale(ctx, read_at));
    return isUnread ? [{ code: 'feed_unread', subject: listing.id, text: unreadText(ctx, listing, read_at) }] : [];
  });
}
