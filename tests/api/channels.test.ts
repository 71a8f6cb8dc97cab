import { expect, onTestFinished, test } from 'vitest';
import { EMPTY_FEED_DOUBT_MS } from '../../server/features/channels/incoming';
import { READ_FEEDS_EVERY_MS } from '../../server/features/channels/listings';
import { readCalendar } from '../../server/features/channels/read-calendar';
import { onBothDatabases, openHotel, type OpenHotel } from '../support/api';
import { ANNA, book, bookingRequest, DOUBLE, SINGLE } from '../support/bookings';
import { calendarOf, startChannel } from '../support/feeds';

const STAY = calendarOf(['2027-06-10', '2027-06-13']);

/** A hotel whose single room and two of whose three doubles are also listed on Rentals. */
async function openListed(open: OpenHotel, feeds: Record<string, string | number>) {
  const channel = await startChannel({ one: calendarOf(), first: calendarOf(), ...feeds });
  onTestFinished(channel.close);
  const listings = [
    { id: 'one', category: 'single', urlEnv: 'ONE_URL' },
    { id: 'first', category: 'double', url: `${channel.url}/first` },
    { id: 'second', category: 'double' },
  ];
  const hotel = await open({
    settings: { channels: [{ name: 'Rentals', listings }] },
    env: { ONE_URL: `${channel.url}/one` },
  });
  const state = async () => (await hotel.staff()).call('GET /desk/channels');
  const poll = async (afterMs = READ_FEEDS_EVERY_MS) => {
    hotel.advance(afterMs);
    await hotel.drain();
    return (await state()).listings[0]!.incoming;
  };
  const calendars = async () =>
    Promise.all((await state()).listings.map(async (listing) => (await fetch(listing.outgoing_url)).text()));
  const closed = async () =>
    (await calendars()).map((text) =>
      readCalendar(Buffer.from(text), 'UTC').map(({ start, finish }) => `${start.slice(5)} ${finish.slice(5)}`),
    );
  return { hotel, feeds: channel.feeds, state, poll, calendars, closed };
}

onBothDatabases('other channels', (open) => {
  test('a stay sold elsewhere takes the room until it vanishes, and an overlap is shown at the desk', async () => {
    const { hotel, feeds, state, poll } = await openListed(open, { one: STAY });
    expect((await state()).listings.map(({ incoming }) => incoming?.state)).toEqual(['waiting', 'waiting', undefined]);
    expect(await poll()).toMatchObject({ state: 'ok', blocked_nights: 3 });
    const visitor = await hotel.visitor();
    const request = bookingRequest({ rooms: [SINGLE], total: 1_200_000 });
    expect(await visitor.refusal('POST /booking/newbooking', request)).toMatchObject({ code: 'sold_out' });
    const { number_booking } = await book(visitor, { rooms: [SINGLE], start: '2027-06-13', finish: '2027-06-16' });
    expect((await state()).overlaps).toEqual([]);

    feeds.one = calendarOf(['2027-06-14', '2027-06-20'], ['2027-06-15', '2027-06-17'], ['2020-01-01', '2020-01-05']);
    expect(await poll()).toMatchObject({ blocked_nights: 6 });
    expect((await state()).overlaps).toMatchObject([
      {
        category: 'single',
        start: '2027-06-14',
        finish: '2027-06-16',
        short: 1,
        bookings: [number_booking],
        feeds: ['Rentals'],
      },
    ]);
    expect(await visitor.call('POST /booking/newbooking', request)).toMatchObject({ status: 'confirmed' });
    expect(await visitor.refusal('GET /desk/channels')).toMatchObject({ status: 401 });
  });

  test('one listed room closes for each room that the category is short, and no block is echoed', async () => {
    const { hotel, feeds, poll, closed, calendars } = await openListed(open, {});
    const visitor = await hotel.visitor();
    await book(visitor, { start: '2027-06-10', finish: '2027-06-14' });
    expect(await closed()).toEqual([[], [], []]);
    await book(visitor, { start: '2027-06-11', finish: '2027-06-14' });
    await book(visitor, { start: '2027-06-12', finish: '2027-06-13', rooms: [DOUBLE, SINGLE] });
    expect(await closed()).toEqual([['06-12 06-13'], ['06-12 06-13'], ['06-11 06-14']]);

    feeds.one = calendarOf(['2027-07-01', '2027-07-03']);
    feeds.first = calendarOf(['2027-06-10', '2027-06-12']);
    await poll();
    expect(await closed()).toEqual([['06-12 06-13'], ['06-12 06-13'], ['06-11 06-14']]);
    const [text] = await calendars();
    expect(text).toMatch(
      /^BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:[^]*\r\nUID:.+\r\nDTSTAMP:\d{8}T\d{6}Z\r\nDTSTART;VALUE=DATE:20270612\r\n/,
    );
    expect(text).not.toMatch(new RegExp(`${ANNA.surname}|${ANNA.email}`));
    expect(await hotel.nobody.refusal('GET /ical/one.ics')).toMatchObject({ status: 404 });
  });
});

test('a listing that repeats our calendar takes no second room of a category', async () => {
  const { hotel, feeds, poll, calendars, state } = await openListed(openHotel, {});
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor);
  await book(visitor, { rooms: [DOUBLE, DOUBLE] });
  feeds.first = (await calendars())[1]!;
  await poll();
  expect(await state()).toMatchObject({
    overlaps: [],
    listings: [{}, { incoming: { blocked_nights: 0, left_out: [{ reason: 'echo' }] } }, {}],
  });
  await visitor.call('POST /booking/cancelbooking', { number_booking });
  await poll();
  expect(await book(visitor)).toMatchObject({ status: 'confirmed' });
});

test('a broken or suddenly empty feed keeps its last good state', async () => {
  const { hotel, feeds, poll } = await openListed(openHotel, { one: STAY });
  await poll();
  for (const [feed, problem] of [
    [500, 'error 500'],
    [0, 'not answering'],
    ['<html>', 'other than an iCal calendar'],
    [STAY.slice(0, -10), 'cut short'],
    [STAY + ' '.repeat(3_000_000), 'larger than 2 MB'],
  ] as const) {
    feeds.one = feed;
    expect(await poll()).toMatchObject({
      state: 'broken',
      problem: expect.stringContaining(problem),
      blocked_nights: 3,
    });
  }
  expect(hotel.logLines.join()).not.toContain('/one');

  feeds.one = calendarOf();
  expect(await poll()).toMatchObject({ state: 'emptied', problem: null, blocked_nights: 3 });
  expect(await poll(EMPTY_FEED_DOUBT_MS)).toMatchObject({ state: 'ok', blocked_nights: 0 });
  feeds.one = STAY;
  await poll();
  feeds.one = calendarOf();
  const { listings } = await (await hotel.staff()).call('POST /desk/channels/sync', { emptied: 'one' });
  expect(listings[0]!.incoming).toMatchObject({ state: 'ok', blocked_nights: 0 });
});

test('a listing that leaves the hotel file frees its nights, and one whose address is not set stops the start', async () => {
  const { hotel, poll } = await openListed(openHotel, { one: calendarOf(['2027-06-10', '2027-06-20']) });
  expect((await poll())!.blocked_nights).toBe(10);
  hotel.env.ONE_URL = '';
  await expect(hotel.start()).rejects.toThrow('ONE_URL: expected the iCal address of the listing "one"');
  await hotel.start({});
  expect(await book(await hotel.visitor(), { rooms: [SINGLE] })).toMatchObject({ status: 'confirmed' });
});
