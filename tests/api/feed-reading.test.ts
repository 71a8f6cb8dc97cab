import ICAL from 'ical.js';
import { expect, test, vi } from 'vitest';
import { HOUR_MS } from '@contract/dates';
import { rememberLink } from '../../server/domain/inventory/linked';
import { onBothDatabases, openHotel } from '../support/api';
import { calendarOf } from '../support/feeds';
import { june, openListedTwice, reserved } from '../support/listed-hotel';

type Fields = Record<string, string>;
type Editable = { name: string; categories: Fields[]; channels: { listings: Fields[] }[] };

const CLOSED = { SUMMARY: 'CLOSED - Not available' };

test('only stays take rooms, and the desk sees what was left out', async () => {
  const { hotel, publish, shows, taken } = await openListedTwice(openHotel);
  const notAvailable = { SUMMARY: 'Airbnb (Not available)' };
  await shows('a', ['2027-06-01', '2027-06-12', notAvailable], june(12, 14, reserved('HMMADEUP01')), [
    '2028-03-01',
    '2028-06-02',
    notAvailable,
  ]);
  const { listings } = await shows('b', june(15, 16, CLOSED), ['2027-06-18', '2028-07-08', CLOSED]);
  expect(await taken()).toBe('0011010000');
  expect(listings.map(({ incoming }) => incoming)).toMatchObject([
    {
      blocked_nights: 2,
      left_out: [
        { start: '2027-06-01', reason: 'closure' },
        { start: '2028-03-01', reason: 'closure' },
      ],
    },
    { blocked_nights: 1, left_out: [{ start: '2027-06-18', finish: '2028-07-08', reason: 'too_long' }] },
  ]);

  // A closure that swallows a stay does not free its room, and a long stay with a number is no closure.
  await shows('b', ['2027-06-15', '2028-07-08', CLOSED]);
  expect(await taken()).toBe('0011010000');
  const long = await shows('a', ['2027-07-01', '2027-11-01', reserved('HMMADEUP02')]);
  expect(long.listings[0]!.incoming).toMatchObject({ blocked_nights: 123, left_out: [] });

  // Nor does a closure become a stay as its nights pass.
  hotel.setTime('2028-07-01T09:00:00Z');
  publish('b', ['2028-07-01', '2028-07-08', CLOSED]);
  const later = await (await hotel.staff()).call('POST /desk/channels/sync', {});
  expect(later.listings[1]!.incoming).toMatchObject({ blocked_nights: 0, left_out: [{ reason: 'too_long' }] });
});

onBothDatabases('reading feeds', (open) => {
  test('a slow reading never replaces a later one, nor brings back a listing that was removed', async () => {
    const { hotel, feeds, shows, sync, taken } = await openListedTwice(open);
    async function readSlowly(body: string, meanwhile: () => Promise<unknown>) {
      let answer: ((body: string) => void) | undefined;
      feeds.a = () => new Promise((resolve) => (answer = resolve));
      const slow = sync();
      await vi.waitUntil(() => answer, 10_000);
      await meanwhile();
      answer!(body);
      return slow;
    }
    await readSlowly(calendarOf(june(10, 12)), () => shows('a', june(14, 16)));
    expect(await taken()).toBe('0000110000');
    const { listings } = await readSlowly('<html>', () => shows('a', june(14, 16)));
    expect(listings[0]!.incoming).toMatchObject({ state: 'ok' });

    const admin = await hotel.staff('admin');
    const settings = await admin.call('GET /desk/settings');
    await readSlowly(calendarOf(june(10, 12)), () =>
      admin.call('POST /desk/settings', { ...settings, hotel: { ...settings.hotel, channels: [] } }),
    );
    expect(await taken()).toBe('0000000000');
  });

  test('a listing follows the settings at once, keeps its nights without its address, and claims no linked room', async () => {
    const { hotel, staff, url, publish, pull, taken } = await openListedTwice(open);
    const admin = await hotel.staff('admin');
    async function save(edit: (document: Editable) => void) {
      const settings = await admin.call('GET /desk/settings');
      edit(settings.hotel as unknown as Editable);
      await admin.call('POST /desk/settings', settings);
    }
    publish('a', june(10, 12));
    publish('c', june(14, 15));
    await hotel.drain();
    await save(({ channels }) => channels[1]!.listings.push({ id: 'c', category: 'single', url: `${url}/c` }));
    await hotel.drain();
    expect(await taken()).toBe('1100100000');
    await save(({ channels }) => (channels[1]!.listings[1]!.category = 'double'));
    expect(await taken()).toBe('1100000000');

    // A restore brings back everything but the secrets.
    await hotel.ctx.db.deleteFrom('secrets').execute();
    await save((document) => (document.name = 'Restored'));
    await hotel.drain();
    expect((await staff.call('GET /desk/channels')).listings[0]!.incoming).toMatchObject({
      state: 'lost',
      blocked_nights: 2,
    });
    publish('again', june(11, 13));
    await save(({ channels }) => (channels[0]!.listings[0]!.url = `${url}/again`));
    await hotel.drain();
    expect(await taken()).toBe('0110000000');

    await rememberLink(hotel.ctx);
    await save(({ categories }) => (categories[1]!.travellineId = '52'));
    const state = await staff.call('POST /desk/channels/sync', {});
    expect(await taken()).toBe('0000000000');
    expect(state.listings[0]).toMatchObject({ linked: true, incoming: null });
    expect(await pull('a')).toMatchObject([['2027-06-01', expect.stringMatching(/^2030/)]]);
    expect(JSON.stringify(state) + hotel.logLines.join()).not.toContain(url);
  });
});

test('a feed is flagged and read again after the clock is put back', async () => {
  const { hotel, staff, publish, taken } = await openListedTwice(openHotel);
  const state = async () => (await staff.call('GET /desk/channels')).listings[0]!.incoming!.state;
  hotel.advance(3 * HOUR_MS);
  await hotel.drain();
  hotel.advance(-3 * HOUR_MS);
  expect(await state()).toBe('stale');
  publish('a', june(10, 11));
  await hotel.drain();
  expect([await state(), await taken()]).toEqual(['ok', '1000000000']);
});

test('feeds that hang are given up when the server stops, and are not blamed for it', async () => {
  const { hotel, staff, feeds, sync } = await openListedTwice(openHotel);
  let asked = 0;
  feeds.a = feeds.b = () => new Promise(() => (asked += 1));
  const readings = Promise.all([hotel.drain(), sync()]);
  await vi.waitUntil(() => asked === 4, 10_000);
  await hotel.start();
  await readings;
  // Had the stop waited for them to time out, they would be broken.
  expect((await staff.call('GET /desk/channels')).listings.map(({ incoming }) => incoming!.state)).toEqual([
    'waiting',
    'waiting',
  ]);
});

test('our calendar has a component when every night is free, and answers HEAD', async () => {
  const { staff, addressOf } = await openListedTwice(openHotel);
  const head = await fetch(addressOf('a'), { method: 'HEAD' });
  expect([head.status, head.headers.get('content-type'), await head.text()]).toEqual([
    200,
    'text/calendar; charset=utf-8',
    '',
  ]);
  expect((await staff.call('GET /desk/channels')).listings[0]!.fetched_at).toBeNull();
  const text = await (await fetch(addressOf('a'))).text();
  expect(
    ICAL.Component.fromString(text)
      .getAllSubcomponents()
      .map(({ name }) => name),
  ).toEqual(['vtimezone']);
  expect(text).not.toMatch(/[^\r]\n/);
  expect(head.headers.get('content-length')).toBe(String(text.length));
});
