import { createHmac } from 'node:crypto';
import type { Text } from '@contract/language';
import type { Category } from '../../hotel/settings/pricing';
import { SetupError } from '../../platform/base/setup-error';
import type { Basics } from '../../platform/core/context';

export const FEED_SECRET_KEY = 'ical_secret';
export const FEED_HOLDER_PREFIX = 'feed:';

/** One room as one other channel lists it. */
export interface Listing {
  id: string;
  holder: string;
  channel: Text;
  category: Category;
  /** The holders of this channel's listings of this category, this one among them, in the hotel file's order. */
  siblings: string[];
  /** Null if the listing only reads our calendar. */
  url: string | null;
}

function urlFrom(env: Basics['env'], name: string, listingId: string): string {
  const url = env[name] ?? '';
  if (/^https?:\/\/\S+$/.test(url)) return url;
  throw new SetupError(`${name}: expected the iCal address of the listing "${listingId}", beginning with https://`);
}

export function listingsOf({ hotel, env }: Basics): Listing[] {
  return hotel.channels.flatMap(({ name, listings }) =>
    listings.map(({ id, category, url, urlEnv }) => ({
      id,
      holder: FEED_HOLDER_PREFIX + id,
      channel: name,
      category: hotel.categories.find((candidate) => candidate.id === category) as Category,
      siblings: listings.filter((other) => other.category === category).map((other) => FEED_HOLDER_PREFIX + other.id),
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
