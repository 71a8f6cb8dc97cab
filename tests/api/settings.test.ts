import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '@contract/dates';
import type { HotelDocument } from '@contract/hotel-document';
import { HEADERS } from '@contract/protocol';
import { hasPostgres, onBothDatabases, openHotel } from '../support/api';
import { book, bookingRequest, DOUBLE, SINGLE } from '../support/bookings';
import type { Client } from '../support/client';
import { Installation } from '../support/foyer-process';
import { TEST_HOTEL } from '../support/hotel';
import { saveSettings, sendSettings } from '../support/settings';

const SEARCH = { start: '2027-06-10', finish: '2027-06-12', rooms: [{ adults: 2, children: [] }] };

async function priceAt(client: Client) {
  return (await client.call('POST /booking/available', SEARCH)).rooms[0]!.offers[0]!.total;
}

onBothDatabases('settings', (open) => {
  test('a save sells at once, leaves what was sold alone, says who changed what, and can be taken back', async () => {
    const hotel = await open();
    const [guest, admin] = [await hotel.visitor(), await hotel.staff('admin', 'irina')];
    const { number_booking, total } = await book(guest);
    const first = await admin.call('GET /desk/settings');
    expect(first).toMatchObject({ revision: 1, hotel: { name: 'Test Hotel', categories: [{ price: 10000 }, {}] } });
    expect(await (await hotel.staff()).refusal('GET /desk/settings')).toMatchObject({ status: 403 });

    const edited = structuredClone(first);
    Object.assign(edited.hotel.categories[0], { price: '12 500,50', rooms: ['101-105'] });
    const key = { [HEADERS.idempotency]: 'once' };
    const saved = await admin.call('POST /desk/settings', edited, key);
    expect(saved).toMatchObject({
      revision: 2,
      hotel: { categories: [{ price: 12500.5, rooms: ['101', '102', '103', '104', '105'] }, {}] },
    });
    expect(await admin.call('POST /desk/settings', edited, key)).toEqual(saved);
    expect(await priceAt(guest)).toBe(2_500_100);
    expect(await guest.call('POST /booking/mybooking', { number_booking })).toMatchObject({ total });
    expect(await guest.refusal('POST /booking/newbooking', bookingRequest())).toMatchObject({ code: 'price_changed' });

    const stale = await (await hotel.staff('admin', 'oleg')).refusal('POST /desk/settings', first);
    expect(stale).toMatchObject({ status: 409, code: 'stale_revision', message: expect.stringContaining('irina') });

    await admin.call('POST /desk/settings/restore', { revision: 2, to: 1 });
    expect(await priceAt(guest)).toBe(2_000_000);
    expect((await admin.call('GET /desk/settings/history', {})).revisions).toMatchObject([
      { revision: 3, source: 'restore', restored_from: 1, who: 'irina' },
      { revision: 2, edits: [{ path: ['categories', 0, 'rooms'] }, { before: 10000, after: 12500.5 }] },
      { revision: 1, source: 'file', who: null },
    ]);
  });

  test('of two admins who save at once, one is told; and a room is never sold and removed together', async () => {
    const hotel = await open();
    const admin = await hotel.staff('admin');
    const { revision, hotel: present } = await admin.call('GET /desk/settings');
    const saves = ['One', 'Two'].map((name) =>
      admin.send('POST /desk/settings', { revision, hotel: { ...present, name } }),
    );
    expect((await Promise.all(saves)).map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);

    const guest = await hotel.visitor();
    const outcomes = await Promise.all([
      admin.send('POST /desk/settings', {
        revision: 2,
        hotel: { ...present, categories: (present.categories as []).slice(0, 1) },
      }),
      guest.send('POST /booking/newbooking', bookingRequest({ rooms: [SINGLE], total: 1_200_000 })),
    ]);
    expect(outcomes.filter(({ status }) => status === 200)).toHaveLength(1);
  });

  test('what has bookings cannot be removed', async () => {
    const hotel = await open();
    const { number_booking } = await book(await hotel.visitor(), { rooms: [DOUBLE, DOUBLE] });
    const staff = await hotel.staff();
    const { version } = (await staff.call('GET /desk/booking', { number_booking })).booking;
    await staff.call('POST /desk/booking/assign', { number_booking, version, position: 0, door: '103' });
    const refusal = async (edit: (settings: HotelDocument) => void) => (await sendSettings(hotel, edit)).error;
    const naming = (field: string, words: string) => ({
      code: 'has_bookings',
      field,
      message: expect.stringContaining(words),
    });

    expect(await refusal(({ categories }) => void categories.shift())).toMatchObject(
      naming('categories', number_booking),
    );
    expect(await refusal(({ categories }) => void categories[0].rooms.pop())).toMatchObject(
      naming('categories[0].rooms', '103'),
    );
    expect(await refusal(({ categories }) => void (categories[0].rooms = ['103']))).toMatchObject(
      naming('categories[0].rooms', 'too few'),
    );
    expect(await refusal(({ categories }) => void categories.pop())).toBeUndefined();
  });
});

test("a refused save names every field in the manager's language, and reaches nothing on the server", async () => {
  const hotel = await openHotel({ files: { 'private.md': 'Not for guests' } });
  const { status, error } = await sendSettings(
    hotel,
    (settings) => {
      Object.assign(settings, { name: null, timezone: 'Москва' });
      Object.assign(settings.categories[1], { price: 'дорого', photos: ['../outside.jpg'] });
      settings.legal.rules = { ru: 'private.md' };
    },
    'ru',
  );
  expect(status).toBe(400);
  const problems = error!.details!.problems as { field: string; message: string }[];
  expect(problems.map(({ field }) => field).sort()).toEqual([
    'categories[1].photos[0]',
    'categories[1].price',
    'legal.rules.ru',
    'name',
    'timezone',
  ]);
  for (const { message } of problems) expect(message).toMatch(/^[А-Я][^A-Za-z]+$/);

  const listings = [{ id: 'a', category: 'double', urlEnv: 'DATABASE_URL' }];
  const named = await sendSettings(hotel, (settings) => void (settings.channels = [{ name: 'A', listings }]));
  expect(named.error).toMatchObject({ field: 'channels[0].listings[0].urlEnv' });
  expect(hotel.ctx.hotelRevision).toBe(1);
});

test('settings that the server could not run or start with are refused, in a save and in a restore', async () => {
  const listings = [{ id: 'a', category: 'double', urlEnv: 'A_URL' }];
  const hotel = await openHotel({
    sandbox: false,
    env: { TTLOCK_CLIENT_ID: 'alone', A_URL: 'http://127.0.0.1:1/a.ics' },
    settings: { channels: [{ name: 'A', listings }] },
  });
  delete hotel.env.A_URL;
  await hotel.start({});
  const refusal = async (changes: object) =>
    (await sendSettings(hotel, (present) => ({ ...present, ...changes }))).error;
  const needing = (variable: string) => ({ code: 'set_on_server', message: expect.stringContaining(variable) });
  expect(await refusal({ publicUrl: 'https://192.0.2.300' })).toMatchObject({ field: 'publicUrl' });
  expect(await refusal({ locks: { provider: 'ttlock' } })).toMatchObject(needing('TTLOCK_PASSWORD'));
  const admin = await hotel.staff('admin');
  expect(await admin.refusal('POST /desk/settings/restore', { revision: 2, to: 1 })).toMatchObject(needing('A_URL'));
  expect(hotel.ctx.hotelRevision).toBe(2);
});

test('a legal text is written at the desk, and an old revision keeps its own', async () => {
  const hotel = await openHotel();
  const admin = await hotel.staff('admin');
  for (const markdown of ['# First', '# Second']) {
    const { path } = await admin.call('POST /desk/settings/text', { markdown });
    await saveSettings(hotel, (settings) => void (settings.legal.rules = { en: path }));
  }
  const rules = () => hotel.nobody.call('GET /legal', { document: 'rules' });
  expect(await rules()).toMatchObject({ markdown: '# Second', template: false });
  await admin.call('POST /desk/settings/restore', { revision: 3, to: 2 });
  expect(await rules()).toMatchObject({ markdown: '# First' });
});

test.skipIf(!hasPostgres)(
  'a price saved through one of two processes on PostgreSQL sells through the other',
  async () => {
    const site = await Installation.create(TEST_HOTEL, process.env.TEST_POSTGRES_URL);
    onTestFinished(() => site.remove());
    const password = /Password: (\S+)/.exec(await site.foyer('staff', 'add', 'irina', '--role', 'admin'))![1]!;
    const [one, other] = await Promise.all([site.serve(), site.serve()]);
    const { token } = await one.nobody.call('POST /login/loginauth', { login: 'irina', password, lang: 'en' });
    const admin = one.nobody.with({ [HEADERS.account]: token });
    const settings = await admin.call('GET /desk/settings');
    expect(settings.revision).toBe(1);
    settings.hotel.categories[0].price = 7000;
    await admin.call('POST /desk/settings', settings);

    const guest = await other.visitor();
    const [start, finish] = [30, 32].map((days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10));
    const sold = await guest.call('POST /booking/newbooking', bookingRequest({ start, finish, total: 1_400_000 }));
    expect(sold).toMatchObject({ status: 'confirmed', total: 1_400_000 });
  },
);
