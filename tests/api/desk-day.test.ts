import { expect, test } from 'vitest';
import type { BookingRow } from '@contract/api/desk-rows';
import { HOUR_MS } from '@contract/dates';
import { roomCount } from '../../server/hotel/lookup';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA, book, SINGLE } from '../support/bookings';
import { bookingPage, freeRooms } from '../support/desk';
import { saveCard } from '../support/payments';
import { checkIn } from '../support/stays';

const numbers = (rows: BookingRow[]) => rows.map((row) => row.number_booking);

onBothDatabases("the desk's day", (open) => {
  test("Today lists who arrives, leaves, stays and owes, by the hotel's own day", async () => {
    const hotel = await open({ now: '2027-06-08T12:00:00Z' });
    const reserve = async (changes: Parameters<typeof book>[1]) =>
      (await book(await hotel.visitor(), changes)).number_booking;
    const leaving = await reserve({ start: '2027-06-08', finish: '2027-06-10' });
    const staying = await reserve({ start: '2027-06-08', finish: '2027-06-12' });
    const late = await reserve({ start: '2027-06-09', rooms: [SINGLE] });
    const arriving = await reserve({});
    await checkIn(hotel, leaving);
    await checkIn(hotel, staying);

    hotel.setTime('2027-06-09T21:30:00Z');
    const held = await reserve({ start: '2027-07-01', finish: '2027-07-02', payment: 'online' });
    const staff = await hotel.staff();
    const today = await staff.call('GET /desk/today');
    expect([today.arrivals, today.departures, today.in_house, today.unpaid].map(numbers)).toEqual([
      [late, arriving],
      [leaving],
      [leaving, staying],
      [leaving, held],
    ]);
    expect(today).toMatchObject({ today: '2027-06-10', rooms: { total: 4, free: 1 } });
    expect(today.departures[0]).toMatchObject({ doors: ['101'], balance: 2_000_000, guests: 2 });

    const page = bookingPage(staff, leaving);
    await page.act('POST /desk/booking/check-out', { allow_unpaid: true });
    hotel.advance(2 * HOUR_MS);
    await hotel.drain();
    const later = await staff.call('GET /desk/today');
    expect([later.unpaid, later.left].map(numbers)).toEqual([[leaving], [leaving]]);

    await page.act('POST /desk/bill/payment', { amount: 2_000_000, method: 'transfer' });
    hotel.advance(2 * HOUR_MS);
    await hotel.drain();
    expect((await staff.call('GET /desk/today')).unpaid).toEqual([]);
    const watched = await hotel.ctx.db.selectFrom('open_bills').select('booking_id').execute();
    expect(watched).not.toContainEqual({ booking_id: (await hotel.booking(leaving)).id });
    await page.act('POST /desk/bill/charge', { title: 'Minibar', amount: 30_000, reason: 'Found while cleaning' });
    expect((await staff.call('GET /desk/today')).unpaid).toMatchObject([{ balance: 30_000 }]);
  });

  test('each new, changed or cancelled booking alerts everyone but its author, until it is seen', async () => {
    const hotel = await open();
    const [olga, ivan, visitor] = [
      await hotel.staff('reception', 'olga'),
      await hotel.staff('admin'),
      await hotel.visitor(),
    ];
    const { number_booking } = await book(visitor);
    await bookingPage(olga, number_booking).setDeparture('2027-06-13');
    await visitor.call('POST /booking/cancelbooking', { number_booking });

    expect((await ivan.call('GET /desk/alerts')).map(({ kind }) => kind)).toEqual(['cancelled', 'changed', 'new']);
    const alerts = await olga.call('GET /desk/alerts');
    expect(alerts).toMatchObject([{ kind: 'cancelled', number_booking, guest: 'Примерова Анна' }, { kind: 'new' }]);
    await olga.call('POST /desk/alerts/seen', { ids: alerts.map(({ id }) => id) });
    expect(await ivan.call('GET /desk/alerts')).toMatchObject([{ kind: 'changed' }]);
  });

  test('search ignores letter case, е or ё, word order and the spelling of a phone', async () => {
    const hotel = await open();
    const semyon = { name: 'Семён', surname: 'Ёлкин-Королев', email: 'Semyon@example.com' };
    const guest = await hotel.guest('+79261234567', semyon);
    const { number_booking } = await book(guest, { guest: { ...semyon, phone: '+79261234567' } });
    await book(await hotel.visitor(), { guest: ANNA });
    await checkIn(hotel, number_booking, ['102']);
    const staff = await hotel.staff();
    const search = (q: string) => staff.call('GET /desk/search', { q });

    const names = ['елкин', 'КОРОЛЁВ', 'семен ёлкин', 'Ёлкин-Королев  Семён', 'semyon@EXAMPLE'];
    for (const q of [...names, '8 926 123-45-67', '+7 (926) 123-45-67', '9261234567', '8926123', '123-45-67']) {
      const found = await search(q);
      expect([q, numbers(found.bookings), found.guests.map(({ user_id }) => user_id)]).toEqual([
        q,
        [number_booking],
        [guest.userId],
      ]);
    }
    for (const q of [number_booking, `№ ${number_booking}`, '102'])
      expect(numbers((await search(q)).bookings)).toEqual([number_booking]);
    for (const q of ['%', '_', '[а-я]', '.', '*', '\\', "о'нил", 'reception']) {
      expect([q, await search(q)]).toEqual([q, { bookings: [], guests: [], more: false }]);
    }
    for (const q of [' ', 'a\0b'])
      expect(await staff.refusal('GET /desk/search', { q })).toMatchObject({ status: 400 });

    const page = bookingPage(staff, number_booking);
    const corrected = await page.act('POST /desk/booking/contact', { surname: 'Соснин', email: 'sosnin@example.com' });
    expect(corrected.history[0]).toMatchObject({ text: 'Corrected: surname, email' });
    expect(numbers((await search('соснин')).bookings)).toEqual([number_booking]);
    expect((await page.act('POST /desk/booking/note', { text: '<b>Allergy</b>' })).notes).toMatchObject([
      { text: '<b>Allergy</b>' },
    ]);
    expect(await page.refusal('POST /desk/booking/note', { text: 'x'.repeat(2001) })).toMatchObject({ status: 400 });
    expect(JSON.stringify(await guest.call('POST /booking/mybooking', { number_booking }))).not.toContain('Allergy');
  });

  test("reception corrects a guest's details and points; only an admin changes the phone", async () => {
    const hotel = await open();
    const [guest, staff, admin] = [await hotel.guest(), await hotel.staff(), await hotel.staff('admin')];
    const user_id = guest.userId;
    const seen = async () => ({ user_id, version: (await staff.call('GET /desk/guest', { user_id })).version });

    const before = await seen();
    await staff.call('POST /desk/guest/details', {
      ...before,
      name: 'Анна',
      surname: 'Новикова',
      email: 'new@example.com',
    });
    const gift = { amount: 700, reason: 'For the noise' };
    expect(await admin.refusal('POST /desk/guest/points', { ...before, ...gift })).toMatchObject({
      code: 'stale_version',
    });
    expect(await staff.call('POST /desk/guest/points', { ...(await seen()), ...gift })).toMatchObject({
      ledger: [{ amount: 700, note: 'For the noise', staff: 'reception' }],
      history: [{ text: '700 GR added' }, { text: 'Corrected: surname, email' }],
    });
    expect(await staff.refusal('POST /desk/guest/points', { ...(await seen()), ...gift, amount: -701 })).toMatchObject({
      code: 'not_enough_points',
    });
    expect(await guest.call('GET /user/info')).toMatchObject({ surname: 'Новикова', points: 700 });

    const change = { ...(await seen()), phone: '8 900 777-88-99', reason: 'Lost the SIM card' };
    await hotel.guest('+79005556677');
    expect(await staff.refusal('POST /desk/guest/phone', change)).toMatchObject({ status: 403 });
    expect(await admin.refusal('POST /desk/guest/phone', { ...change, phone: '+79005556677' })).toMatchObject({
      code: 'phone_taken',
    });
    await saveCard(guest);
    expect(await guest.call('GET /paycard/getcard')).toHaveLength(1);
    await admin.call('POST /desk/guest/phone', change);
    expect(await guest.refusal('GET /user/info')).toMatchObject({ status: 401 });
    const again = await hotel.guest('+79007778899');
    expect([again.userId, await again.call('GET /paycard/getcard')]).toEqual([user_id, []]);
    expect(await staff.refusal('GET /desk/guest', { user_id: admin.userId })).toMatchObject({ status: 404 });
  });

  test('an outside call that keeps failing needs attention, and can be tried again', async () => {
    const hotel = await open();
    const task = { kind: 'gone', payload: '{}', run_at: hotel.now(), created_at: hotel.now() };
    await hotel.ctx.db.insertInto('outbox').values(task).execute();
    const staff = await hotel.staff();
    await hotel.drain();
    expect((await staff.call('GET /desk/attention')).tasks).toEqual([]);
    for (let turn = 0; turn < 4; turn += 1) {
      hotel.advance(HOUR_MS);
      await hotel.drain();
    }
    const { count, tasks } = await staff.call('GET /desk/attention');
    expect([count, tasks]).toMatchObject([1, [{ kind: 'gone', failures: 5 }]]);
    await staff.call('POST /desk/attention/retry', { id: tasks[0]!.id });
    await hotel.drain();
    expect((await staff.call('GET /desk/attention')).tasks).toMatchObject([{ failures: 6 }]);
  });
});

test("a guest's or a visitor's token opens nothing under the desk's API", async () => {
  const hotel = await openHotel();
  const [guest, visitor] = [await hotel.guest(), await hotel.visitor()];
  const routes = hotel.server.routes.filter(({ method, url }) => url.startsWith('/api/desk') && method !== 'HEAD');
  expect(routes.length).toBeGreaterThan(30);
  for (const { method, url } of routes) {
    const name = `${method} ${url.replace('/api', '').replace(/:\w+/g, '1')}`;
    const statuses = [(await guest.send(name, {})).status, (await visitor.send(name, {})).status];
    expect([name, ...statuses]).toEqual([name, 403, 401]);
  }
});

test('the demo hotel gets its made-up bookings once, and keeps most rooms free', async () => {
  const hotel = await openHotel({ settings: 'demo' });
  const counts = async () => {
    const { arrivals, departures, in_house } = await (await hotel.staff()).call('GET /desk/today');
    return [arrivals.length, departures.length, in_house.length];
  };
  expect(await counts()).toEqual([3, 2, 4]);
  await hotel.start();
  expect(await counts()).toEqual([3, 2, 4]);
  for (const category of hotel.ctx.hotel.categories) {
    expect(await freeRooms(hotel.nobody, category.id, '2027-06-01', '2027-06-15')).toBeGreaterThan(
      roomCount(category) / 2,
    );
  }
  for (const options of [{}, { sandbox: false, settings: { demoBookings: true } }]) {
    expect(await (await openHotel(options)).ctx.db.selectFrom('bookings').select('id').execute()).toEqual([]);
  }
});
