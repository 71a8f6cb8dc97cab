import { expect, test } from 'vitest';
import { addDays, DAY_MS, HOUR_MS, nightsOf } from '@contract/dates';
import { calendarPeriod } from '@contract/periods';
import { readStock } from '../../server/domain/inventory/stock';
import { today } from '../../server/hotel/lookup';
import { openHotel } from '../support/api';
import { sell } from '../support/desk';
import type { TestHotel } from '../support/hotel';

async function openDemo(now: string) {
  const hotel = await openHotel({ settings: 'demo', demoGuests: true, now });
  await hotel.drain();
  return hotel;
}

/** `own` are the numbers of the bookings that the user has made and left waiting. */
async function expectWorkingHotel(hotel: TestHotel, own: string[] = []) {
  const [admin, day, { db }] = [await hotel.staff('admin'), today(hotel.ctx), hotel.ctx];
  const { rooms, arrivals, in_house, overdue, unpaid } = await admin.call('GET /desk/today');
  expect(in_house.length).toBeGreaterThan(rooms.total / 4);
  expect(rooms.dirty).toBeGreaterThan(0);
  expect(arrivals.filter(({ start }) => start < day).map((row) => row.number_booking)).toEqual(own);
  expect([overdue, unpaid.filter(({ finish }) => finish !== day)]).toEqual([[], []]);

  const stock = await readStock(hotel.ctx, day, addDays(day, 90));
  for (const category of hotel.ctx.hotel.categories)
    expect(stock.free(category, nightsOf(day, addDays(day, 90)))).toBeGreaterThan(0);

  const report = await admin.call('GET /desk/report', calendarPeriod(day, 1));
  for (const { room_nights, by_night, by_source } of [report, report.previous]) {
    expect(room_nights / (by_night.length * rooms.total)).toBeGreaterThan(0.4);
    expect(by_source.length).toBeGreaterThanOrEqual(3);
  }
  const orders = (await admin.call('GET /desk/orders', {})).open;
  expect(orders.length).toBeGreaterThan(0);
  const chats = await db.selectFrom('chats').select('id').where('status', '=', 'open').execute();
  expect(chats).toHaveLength(1);
  expect(await admin.call('GET /desk/chat/thread', { id: chats[0]!.id })).toMatchObject({ reachable: true });
  expect(await admin.call('GET /desk/register', {})).toMatchObject({ unregistered: [], overdue: 0 });
  expect((await admin.call('GET /desk/register', { from: day, to: day })).total).toBeGreaterThan(in_house.length);
  expect(await hotel.nobody.call('GET /health')).toEqual({ ok: true });
  expect(await db.selectFrom('mails').select('subject').where('booking_id', 'is not', null).execute()).toEqual([]);
  expect(await admin.call('GET /desk/attention')).toMatchObject({ keys: [], overstays: [], tasks: [] });
  expect(hotel.logLines.filter((line) => line.includes('made-up'))).toEqual([]);
}

test('the demo is a working hotel when it is opened, and a day and three months later', async () => {
  const hotel = await openDemo('2027-06-01T06:00:00Z');
  await expectWorkingHotel(hotel);
  const guest = { name: 'Олег', surname: 'Здешний' };
  const { number_booking } = await sell(await hotel.staff(), { start: '2027-06-01', finish: '2027-06-02', guest });
  const own = await hotel.booking(number_booking);
  await hotel.nobody.call('POST /sandbox/arrival');

  for (const offForMs of [DAY_MS + 11 * HOUR_MS, 92 * DAY_MS - 17 * HOUR_MS]) {
    await hotel.reboot(offForMs);
    await hotel.drain();
    await expectWorkingHotel(hotel, [number_booking]);
  }
  expect(await hotel.booking(number_booking)).toEqual(own);

  const admin = await hotel.staff('admin');
  await admin.call('POST /sandbox/link/connect');
  const [start, finish] = [today(hotel.ctx), addDays(today(hotel.ctx), 2)];
  await admin.call('POST /sandbox/link/book', { ...guest, room_type: 'pretend-suite', start, finish });
  await admin.call('POST /desk/link/read');
  expect(await admin.call('GET /desk/money/alerts')).toEqual([]);
  expect(await admin.call('GET /desk/attention')).not.toHaveProperty('link');
});

test('a live hotel gets no made-up guests', async () => {
  const hotel = await openHotel({ sandbox: false, demoGuests: true });
  await hotel.drain();
  expect(await hotel.ctx.db.selectFrom('bookings').select('id').execute()).toEqual([]);
});
