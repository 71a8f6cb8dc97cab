import { createHmac } from 'node:crypto';
import { addDays, MINUTE_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Span } from '@contract/spans';
import { firstNightOnSale, lastArrival } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import { SetupError } from '../../platform/base/setup-error';
import type { Basics } from '../../platform/core/context';

export const FEED_SECRET_KEY = 'ical_secret';
export const READ_FEEDS_EVERY_MS = 10 * MINUTE_MS;

export const feedHolderOf = (listingId: string): string => `feed:${listingId}`;
export const echoHolderOf = (listingId: string): string => `echo:${listingId}`;

/** The nights that calendars speak of. */
export function nightsOnSale(ctx: Basics): Span {
  return { start: firstNightOnSale(ctx), finish: addDays(lastArrival(ctx), ctx.hotel.booking.maxNights) };
}

/** One room as one other channel lists it. */
export interface Listing {
  id: string;
  holder: string;
  channel: Text;
  category: Category;
  /** The ids of this channel's listings of this category that stand before it in the settings. */
  earlier: string[];
  /** Null if the listing only reads our calendar, or has lost its address. */
  url: string | null;
  /** It had an address, which a restore did not bring back. */
  isLost: boolean;
}

/** Whether its stays come from its feed. Those of a `linked` category come from the linked system instead. */
export function hasFeed({ url, isLost, category }: Listing, linked: ReadonlySet<string>): boolean {
  return (url !== null || isLost) && !linked.has(category.id);
}

function urlFrom(env: Basics['env'], name: string, listingId: string): string {
  const url = env[name] ?? '';
  if (/^https?:\/\/\S+$/.test(url)) return url;
  throw new SetupError(`${name}: expected the iCal address of the listing "${listingId}", beginning with https://`);
}

export function listingsOf({ hotel, env, lostFeeds }: Basics): Listing[] {
  return hotel.channels.flatMap(({ name, listings }) =>
    listings.map(({ id, category, url, urlEnv }, index) => ({
      id,
      holder: feedHolderOf(id),
      channel: name,
      category: hotel.categories.find((candidate) => candidate.id === category) as Category,
      earlier: listings.slice(0, index).flatMap((other) => (other.category === category ? other.id : [])),
      isLost: lostFeeds.has(id),
      url: urlEnv ? urlFrom(env, urlEnv, id) : (url ?? null),
    })),
  );
}

/** Names each listing's outgoing calendar. A name cannot be guessed, and survives restarts and a restore. */
export async function calendarNamer({ db }: Basics): Promise<(listing: Listing) => string> {
  const secret = await db
    .selectFrom('meta')
    .select('value')
    .where('key', '=', FEED_SECRET_KEY)
    .executeTakeFirstOrThrow();
  return ({ id }) => `${createHmac('sha256', secret.value).update(id).digest('hex').slice(0, 40)}.ics`;
}
