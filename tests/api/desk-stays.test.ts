import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/api';
import { book, DOUBLE, SINGLE } from '../support/bookings';
import { bookingPage, freeRooms } from '../support/desk';
import type { TestHotel } from '../support/hotel';

const ARRIVAL_DAY = { now: '2027-06-10T12:00:00Z' };

async function arrive(hotel: TestHotel, changes: Parameters<typeof book>[1] = {}) {
  const { number_booking } = await book(await hotel.visitor(), changes);
  return { number: number_booking, ...bookingPage(await hotel.staff(), number_booking) };
}

async function barsOf(hotel: TestHotel, door: string) {
  const chart = await (await hotel.staff()).call('GET /desk/chart', { start: '2027-06-09', finish: '2027-06-20' });
  const row = chart.flatMap((category) => category.doors).find((each) => each.door === door);
  return row?.bars.map(({ start, finish }) => [start.slice(-2), finish.slice(-2)]);
}

onBothDatabases('stays', (open) => {
  test('a guest checks in, moves, stays longer and checks out, and the booking shows who did what', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const first = await arrive(hotel);
    expect((await first.read()).actions).toEqual(['check_in', 'extend']);
    expect(await first.act('POST /desk/booking/check-in', { doors: ['101'] })).toMatchObject({
      booking: { status: 'checked_in' },
      doors: [{ door: '101' }],
    });

    hotel.setTime('2027-06-11T09:00:00Z');
    const page = bookingPage(await hotel.staff('reception', 'Olga'), first.number);
    await page.act('POST /desk/booking/move', { position: 0, door: '102' });
    expect(await page.setDeparture('2027-06-13')).toMatchObject({ total: 3_000_000 });
    expect([await barsOf(hotel, '101'), await barsOf(hotel, '102')]).toEqual([[['10', '11']], [['11', '13']]]);

    expect(await page.refusal('POST /desk/booking/check-out')).toMatchObject({
      status: 409,
      code: 'unpaid_bill',
      details: { balance: 3_000_000 },
    });
    await page.act('POST /desk/bill/payment', { amount: 3_000_000, method: 'cash' });
    const { history } = await page.act('POST /desk/booking/check-out');
    expect(history.map(({ staff, text }) => [staff, text.split(':')[0]]).reverse()).toEqual([
      [null, 'Booked'],
      [null, 'Confirmed'],
      ['reception', 'Checked in'],
      ['Olga', 'Moved'],
      ['Olga', 'Changed'],
      ['Olga', 'Payment taken (cash)'],
      ['Olga', 'Checked out'],
    ]);
    expect(history[0]?.at).toBe(hotel.now());
  });

  test('no door holds two stays on one night, however many check in at once', async () => {
    const hotel = await open({ ...ARRIVAL_DAY, settings: { categories: [{ id: 'double', rooms: 8, price: 10000 }] } });
    const staff = await hotel.staff();
    const pages = [];
    for (let count = 0; count < 8; count += 1) pages.push(await (await arrive(hotel)).seen());
    // A category with only a count takes any label, and these are all one door.
    const spellings = ['12A', '12a', '12а', ' 12А '];
    const replies = await Promise.all(
      pages.map((seen, index) => staff.send('POST /desk/booking/check-in', { ...seen, doors: [spellings[index % 4]] })),
    );
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(replies.filter(({ error }) => error?.code === 'door_taken')).toHaveLength(7);
    expect(await barsOf(hotel, '12A')).toEqual([['10', '12']]);
  });

  test('a door is not free until its guest has left, even on the departure day', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const leaving = await arrive(hotel, { finish: '2027-06-11' });
    await leaving.act('POST /desk/booking/check-in', { doors: ['101'] });

    hotel.setTime('2027-06-11T08:00:00Z');
    const next = await arrive(hotel, { start: '2027-06-11' });
    const previous = bookingPage(await hotel.staff(), leaving.number);
    const stateOf101 = async () =>
      (await (await hotel.staff()).call('GET /desk/booking/doors', { number_booking: next.number }))[0]?.state;
    expect((await next.refusal('POST /desk/booking/check-in', { doors: ['101'] })).message).toContain(leaving.number);
    expect(await stateOf101()).toBe('occupied');

    await previous.act('POST /desk/booking/check-out', { allow_unpaid: true });
    expect(await stateOf101()).toBe('dirty');
    await next.act('POST /desk/booking/check-in', { doors: ['101'] });
    expect(await previous.refusal('POST /desk/booking/undo-check-out')).toMatchObject({ code: 'door_taken' });
  });

  test('an early departure frees its nights, and undoing it takes them back unless they are sold', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const { number, act } = await arrive(hotel, { rooms: [SINGLE], finish: '2027-06-14' });
    await act('POST /desk/booking/check-in', { doors: ['201'] });
    hotel.setTime('2027-06-12T08:00:00Z');
    const page = bookingPage(await hotel.staff(), number);
    const free = () => freeRooms(hotel.nobody, 'single', '2027-06-12', '2027-06-14');

    expect(await page.act('POST /desk/booking/check-out', { allow_unpaid: true })).toMatchObject({
      left_on: '2027-06-12',
    });
    expect([await free(), await barsOf(hotel, '201')]).toEqual([1, [['10', '12']]]);
    expect(await page.act('POST /desk/booking/undo-check-out')).toMatchObject({ booking: { status: 'checked_in' } });
    expect([await free(), await barsOf(hotel, '201')]).toEqual([0, [['10', '14']]]);

    await page.act('POST /desk/booking/check-out', { allow_unpaid: true });
    await arrive(hotel, { rooms: [SINGLE], start: '2027-06-13', finish: '2027-06-14' });
    expect(await page.refusal('POST /desk/booking/undo-check-out')).toMatchObject({ code: 'sold_out' });
    expect((await page.read()).booking.status).toBe('checked_out');
  });

  test('a door of another category takes that category off sale, and is refused when it is sold out', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const free = (category: string) => freeRooms(hotel.nobody, category, '2027-06-10', '2027-06-12');
    const upgraded = await arrive(hotel, { rooms: [SINGLE] });
    expect(await upgraded.act('POST /desk/booking/check-in', { doors: ['103'] })).toMatchObject({
      bill: { owed: 1_200_000 },
    });
    expect([await free('single'), await free('double')]).toEqual([1, 2]);
    await upgraded.setDeparture('2027-06-13');
    expect([await free('single'), await free('double')]).toEqual([1, 2]);

    const pair = await arrive(hotel, { rooms: [DOUBLE, DOUBLE] });
    const single = await arrive(hotel, { rooms: [SINGLE] });
    expect(await single.refusal('POST /desk/booking/check-in', { doors: ['101'] })).toMatchObject({ code: 'sold_out' });
    for (const doors of [['101'], ['101', '101'], ['101', '102', '201'], ['101', '999']]) {
      expect(await pair.refusal('POST /desk/booking/check-in', { doors })).toMatchObject({ status: 400 });
    }
    expect((await pair.act('POST /desk/booking/check-in', { doors: ['102', '101'] })).doors).toHaveLength(2);
  });

  test('a walk-in after midnight sleeps in the night before, and an overstay is filled in when it is extended', async () => {
    const hotel = await open({ now: '2027-06-10T23:00:00Z' });
    const walkIn = await arrive(hotel, { finish: '2027-06-11' });
    await walkIn.act('POST /desk/booking/check-in', { doors: ['101'] });
    expect(await barsOf(hotel, '101')).toEqual([['10', '11']]);

    hotel.setTime('2027-06-12T09:00:00Z');
    await bookingPage(await hotel.staff(), walkIn.number).setDeparture('2027-06-13');
    expect(await barsOf(hotel, '101')).toEqual([['10', '13']]);
  });

  test('an action that the status or the date forbids is refused with the reason', async () => {
    const hotel = await open();
    const early = await arrive(hotel);
    expect(await early.refusal('POST /desk/booking/check-in', { doors: ['101'] })).toMatchObject({ code: 'too_early' });
    expect(await early.refusal('POST /desk/booking/no-show')).toMatchObject({ code: 'too_early' });
    for (const call of ['check-out', 'undo-check-out', 'move'] as const) {
      expect(await early.refusal(`POST /desk/booking/${call}`, { position: 0, door: '101' })).toMatchObject({
        status: 409,
        message: 'This cannot be done: the guest has not checked in yet',
      });
    }

    hotel.setTime('2027-06-11T09:00:00Z');
    const page = bookingPage(await hotel.staff(), early.number);
    expect(await page.act('POST /desk/booking/no-show')).toMatchObject({
      booking: { status: 'no_show' },
      bill: { stay: 0, penalty: 1_000_000, balance: 1_000_000 },
      actions: [],
    });
    expect(await freeRooms(hotel.nobody, 'double', '2027-06-11', '2027-06-12')).toBe(3);
    expect((await page.refusal('POST /desk/booking/check-in', { doors: ['101'] })).message).toContain('did not arrive');
  });

  test('two members of staff cannot overwrite each other unseen', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const page = await arrive(hotel);
    const [olga, ivan, seen] = [
      await hotel.staff('reception', 'olga'),
      await hotel.staff('reception', 'ivan'),
      await page.seen(),
    ];
    const replies = await Promise.all([
      olga.send('POST /desk/booking/contact', { ...seen, phone: '8 900 222-33-44' }),
      ivan.send('POST /desk/booking/contact', { ...seen, phone: '8 900 555-66-77' }),
    ]);
    expect(new Set(replies.map(({ error }) => error?.code))).toEqual(new Set([undefined, 'stale_version']));
    expect((await page.read()).booking.guest.phone).toBe(replies[0]?.error ? '+79005556677' : '+79002223344');

    const payment = { ...(await page.seen()), amount: 500_000, method: 'cash' };
    await Promise.all([olga, ivan].map((staff) => staff.send('POST /desk/bill/payment', payment)));
    expect((await page.read()).bill.paid).toBe(500_000);
    expect(await olga.refusal('POST /desk/booking/no-show', { number_booking: page.number })).toMatchObject({
      field: 'version',
    });
  });

  test('undoing a check-out takes back the points that it gave, whatever the level is now', async () => {
    const hotel = await open({
      ...ARRIVAL_DAY,
      settings: { loyalty: { memberDiscount: 0 }, categories: [{ id: 'double', rooms: 2, price: 5000 }] },
    });
    const guest = await hotel.guest();
    const { number_booking } = await book(guest, { finish: '2027-06-15' });
    const arrival = bookingPage(await hotel.staff(), number_booking);
    await arrival.act('POST /desk/booking/check-in', { doors: ['7'] });
    await arrival.act('POST /desk/bill/payment', { amount: 2_500_000, method: 'terminal' });

    hotel.setTime('2027-06-15T08:00:00Z');
    const page = bookingPage(await hotel.staff(), number_booking);
    await page.act('POST /desk/booking/check-out');
    expect(await guest.call('GET /user/info')).toMatchObject({ points: 500, level: 'gold' });
    await page.act('POST /desk/booking/undo-check-out');
    expect(await guest.call('GET /user/info')).toMatchObject({ points: 0, level: 'silver' });
    await page.act('POST /desk/booking/check-out');
    expect((await guest.call('GET /user/points')).map(({ amount }) => amount)).toEqual([500, -500, 500]);
  });
});
