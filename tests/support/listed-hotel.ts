import { onTestFinished } from 'vitest';
import { readCalendar } from '../../server/features/channels/read-calendar';
import type { OpenHotel } from './api';
import { calendarOf, type FeedEvent, startChannel } from './feeds';

/** Keeps a feed from looking suddenly empty. */
const LONG_AGO: FeedEvent = ['2020-01-01', '2020-01-02', { UID: 'long-ago' }];

/** A hotel whose one single room is also listed on the channels `a` and `b`. */
export async function openListedTwice(open: OpenHotel) {
  const { feeds, url, close } = await startChannel({ a: calendarOf(), b: calendarOf() });
  onTestFinished(close);
  const channels = ['a', 'b'].map((id) => ({
    name: id.toUpperCase(),
    listings: [{ id, category: 'single', url: `${url}/${id}` }],
  }));
  const hotel = await open({ settings: { channels } });
  const staff = await hotel.staff();
  const { listings } = await staff.call('GET /desk/channels');
  const addressOf = (id: string) => listings.find((listing) => listing.id === id)!.outgoing_url;
  const chart = async () =>
    (await staff.call('GET /desk/chart', { start: '2027-06-10', finish: '2027-06-20', feeds: true }))[1]!;
  const publish = (id: string, ...events: FeedEvent[]) => void (feeds[id] = calendarOf(...events, LONG_AGO));
  const sync = () => staff.call('POST /desk/channels/sync', {});
  return {
    hotel,
    staff,
    feeds,
    url,
    addressOf,
    publish,
    sync,
    /** Publishes a feed, and has the hotel read it. */
    async shows(id: string, ...events: FeedEvent[]) {
      publish(id, ...events);
      return sync();
    },
    /** What the channel finds closed when it reads our calendar. */
    async pull(id: string) {
      const bytes = Buffer.from(await (await fetch(addressOf(id))).arrayBuffer());
      return readCalendar(bytes, 'UTC').map(({ start, finish }): FeedEvent => [start, finish]);
    },
    /** How many times the room is taken on each night from 10 to 19 June, as ten digits. */
    taken: async () => (await chart()).nights.map(({ free }) => 1 - free).join(''),
    bars: async () =>
      (await chart()).lanes
        .flat()
        .filter(({ kind }) => kind === 'feed')
        .sort((a, b) => a.start.localeCompare(b.start)),
  };
}

export const june = (from: number, to: number, properties?: Record<string, string>): FeedEvent => [
  `2027-06-${from}`,
  `2027-06-${to}`,
  properties,
];

/** An event as Airbnb writes a stay. */
export const reserved = (code: string) => ({
  UID: `${code}@airbnb.com`,
  SUMMARY: 'Reserved',
  DESCRIPTION: `Reservation URL: https://www.airbnb.com/hosting/reservations/details/${code}`,
});
