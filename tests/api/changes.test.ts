import { expect, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases, openHotel } from '../support/api';
import { book, DOUBLE, SINGLE } from '../support/bookings';
import type { Client } from '../support/client';
import { givePoints, pointsOf } from '../support/discounts';
import { TEST_HOTEL, type TestHotel } from '../support/hotel';
import { answer, payOnline, providerBooks } from '../support/payments';
import { checkIn } from '../support/stays';

const ARRIVAL_DAY = '2027-06-10T00:00:00+03:00';
const SAVER = { ...DOUBLE, tariff: 'saver' };
const tariffs = [{ id: 'standard' }, { id: 'saver', irrevocable: true }];
const dearer = { categories: TEST_HOTEL.categories.map((category) => ({ ...category, price: category.price + 2000 })) };

/** Rooms of a category that are on sale on a night of June. */
async function freeOn(hotel: TestHotel, day: number, category = 'double') {
  const search = { start: `2027-06-${day}`, finish: `2027-06-${day + 1}`, rooms: [{ adults: 1 }] };
  const { rooms } = await hotel.nobody.call('POST /booking/available', search);
  return rooms[0]?.offers.find((offer) => offer.category === category)?.free ?? 0;
}

async function prepay(client: Client, changes: object = {}) {
  const { number_booking } = await book(client, { payment: 'online', ...changes });
  await payOnline(client, number_booking);
  return { number_booking };
}

onBothDatabases('changing a booking', (open) => {
  test('unchanged nights keep their price, and the rooms move with the dates', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor);
    await hotel.start(dearer);

    const changed = { start: '2027-06-11', finish: '2027-06-14' };
    const quote = await visitor.call('POST /booking/mypricebooking', { number_booking, ...changed });
    expect(quote).toMatchObject({ difference: 1_400_000, to_pay: 3_400_000, refund: 0, penalty: 0, prepay: false });
    expect(quote.price.lines.map((line) => line.total)).toEqual([1_000_000, 1_200_000, 1_200_000]);
    expect(
      await visitor.refusal('POST /booking/changebooking', { number_booking, changed, total: 3_000_000 }),
    ).toMatchObject({ code: 'price_changed' });

    const booking = await visitor.call('POST /booking/changebooking', { number_booking, changed, total: 3_400_000 });
    expect(booking).toMatchObject({ ...quote.price, status: 'confirmed', due: 3_400_000 });
    expect(booking.rooms[0]?.terms.free_until).toBe(Date.parse('2027-06-11T00:00:00+03:00'));
    expect([await freeOn(hotel, 10), await freeOn(hotel, 13), await freeOn(hotel, 14)]).toEqual([3, 2, 3]);
  });

  test('case 5: a change is held to the same checks as a booking, and a refusal leaves all as it was', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const before = await book(visitor);
    const { number_booking } = before;
    await book(await hotel.visitor(), { rooms: [SINGLE] });
    const mistakes: [object, number, string][] = [
      [{ changed: { rooms: [{ ...SINGLE, adults: 2, position: 0 }] } }, 400, 'too_many_guests'],
      [{ changed: { rooms: [{ ...SINGLE, position: 0 }] } }, 409, 'sold_out'],
      [{ changed: { rooms: [{ ...DOUBLE, position: 1 }] } }, 400, 'unknown_room'],
      [{ changed: { rooms: [{ ...DOUBLE, category: 'palace' }] } }, 400, 'unknown_category'],
      [{ changed: { start: '2027-05-20' } }, 400, 'date_past'],
      [{ changed: { finish: '2027-06-10' } }, 400, 'dates_reversed'],
      [{ changed: { finish: '2999-01-01' } }, 400, 'stay_too_long'],
      [{ changed: { extras: [{ id: 'yacht', quantity: 1 }] } }, 400, 'invalid'],
      [{ deleted: [0] }, 400, 'invalid'],
      [{ deleted: [4] }, 400, 'unknown_room'],
      [{ changed: { finish: '2027-06-13' }, waive_penalty: true }, 403, 'forbidden'],
    ];
    for (const [change, status, code] of mistakes) {
      expect(await visitor.refusal('POST /booking/changebooking', { number_booking, ...change })).toMatchObject({
        status,
        code,
      });
    }
    for (const call of ['mypricebooking', 'changebooking', 'dropchange', 'cancelpolice', 'handoff']) {
      expect(await (await hotel.visitor()).refusal(`POST /booking/${call}`, { number_booking })).toMatchObject({
        status: 404,
      });
    }
    expect(
      await visitor.call('POST /booking/changebooking', {
        number_booking,
        changed: { rooms: [{ ...DOUBLE, position: 0 }] },
      }),
    ).toEqual(before);
    expect(await freeOn(hotel, 10)).toBe(2);
  });

  test('a prepaid stay changes up once the difference is paid, and down with a refund', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const own = await prepay(visitor, { rooms: [SINGLE] });

    expect(
      await visitor.call('POST /booking/changebooking', {
        ...own,
        changed: { start: '2027-06-11', finish: '2027-06-14' },
      }),
    ).toMatchObject({
      start: '2027-06-10',
      total: 1_200_000,
      can_pay: true,
      pending_change: { amount: 600_000, hold_until: hotel.now() + 30 * MINUTE_MS, price: { total: 1_800_000 } },
    });
    expect([await freeOn(hotel, 10, 'single'), await freeOn(hotel, 13, 'single')]).toEqual([0, 0]);

    await payOnline(visitor, own.number_booking);
    expect(await visitor.call('POST /booking/mybooking', own)).toMatchObject({
      nights: 3,
      paid: 1_800_000,
      due: 0,
      pending_change: null,
    });
    expect([await freeOn(hotel, 10, 'single'), await freeOn(hotel, 13, 'single')]).toEqual([1, 0]);

    const shorter = { finish: '2027-06-12' };
    expect(await visitor.call('POST /booking/mypricebooking', { ...own, ...shorter })).toMatchObject({
      refund: 1_200_000,
      prepay: false,
    });
    expect(await visitor.call('POST /booking/changebooking', { ...own, changed: shorter })).toMatchObject({
      total: 600_000,
      paid: 600_000,
    });
    expect((await providerBooks(hotel)).reduce((all, amount) => all + amount)).toBe(600_000);
  });

  test('an unpaid change lapses; late money retakes its nights if they are free, and otherwise goes back', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const own = await prepay(visitor, { rooms: [SINGLE] });
    const startPayingTooSlowly = async (finish: string) => {
      await visitor.call('POST /booking/changebooking', { ...own, changed: { finish } });
      const payment = await visitor.call('POST /booking/pay', { number: own.number_booking });
      hotel.advance(30 * MINUTE_MS);
      expect(await visitor.call('POST /booking/mybooking', own)).toMatchObject({
        status: 'confirmed',
        pending_change: null,
        can_pay: false,
      });
      return payment;
    };

    await answer(visitor, await startPayingTooSlowly('2027-06-13'));
    expect(await visitor.call('POST /booking/mybooking', own)).toMatchObject({ finish: '2027-06-13', paid: 1_800_000 });

    const late = await startPayingTooSlowly('2027-06-14');
    await book(await hotel.visitor(), { start: '2027-06-13', finish: '2027-06-14', rooms: [SINGLE] });
    await answer(visitor, late);
    expect(await visitor.call('POST /booking/mybooking', own)).toMatchObject({ finish: '2027-06-13', paid: 1_800_000 });
    expect(await providerBooks(hotel)).toEqual([1_200_000, 600_000, 600_000, -600_000]);
  });

  test('two changes that want the last room: one gets it', async () => {
    const visitor = await (await open()).visitor();
    const bookings = [await book(visitor), await book(visitor)];
    const changed = { rooms: [{ ...SINGLE, position: 0 }] };
    const replies = await Promise.all(
      bookings.map(({ number_booking }) => visitor.send('POST /booking/changebooking', { number_booking, changed })),
    );
    expect(replies.flatMap((reply) => reply.error?.message ?? [])).toEqual([
      'There are no available rooms for these dates. Change is not possible',
    ]);
  });

  test('two people at the desk cannot overwrite each other, and a resend adds no second room', async () => {
    const hotel = await open();
    const { number_booking, version } = await book(await hotel.visitor());
    const [first, second] = [await hotel.staff('reception'), await hotel.staff('admin')];
    const replies = await Promise.all([
      first.send('POST /booking/changebooking', { number_booking, version, changed: { finish: '2027-06-13' } }),
      second.send('POST /booking/changebooking', { number_booking, version, changed: { finish: '2027-06-14' } }),
    ]);
    expect(replies.flatMap((reply) => reply.error?.code ?? [])).toEqual(['stale_version']);
    expect(await first.refusal('POST /booking/cancelbooking', { number_booking, version })).toMatchObject({
      code: 'stale_version',
    });

    const addRoom = () =>
      first.call(
        'POST /booking/changebooking',
        { number_booking, changed: { rooms: [DOUBLE] } },
        { [HEADERS.idempotency]: 'add' },
      );
    await addRoom();
    expect((await addRoom()).rooms).toHaveLength(2);
  });

  test('one room of two is cancelled with its own penalty, refund and points', async () => {
    const hotel = await open();
    const guest = await hotel.guest();
    await givePoints(hotel, guest, 1000);
    const own = await prepay(guest, { rooms: [DOUBLE, SINGLE], points: 800 });
    const single = (await guest.call('POST /booking/mybooking', own)).rooms[1];
    const request = { ...own, room: 0 };
    expect(await guest.call('POST /booking/cancelpolice', request)).toMatchObject({
      penalty: 0,
      refund: 1_850_000,
      free_until: Date.parse(ARRIVAL_DAY),
    });

    hotel.setTime(ARRIVAL_DAY);
    expect(await guest.refusal('POST /booking/cancelbooking', { ...request, penalty: 0 })).toMatchObject({
      code: 'penalty_changed',
    });
    expect(await guest.call('POST /booking/cancelpolice', request)).toEqual({
      penalty: 925_000,
      paid: 2_960_000,
      refund: 925_000,
      to_pay: 0,
      points_returned: 500,
      free_until: null,
      remaining_total: 1_110_000,
    });
    expect(await guest.call('POST /booking/cancelbooking', { ...request, penalty: 925_000 })).toMatchObject({
      status: 'confirmed',
      rooms: [{ position: 1, total: single?.total }],
      penalty: 925_000,
      due: 0,
    });
    expect([await pointsOf(hotel, guest), await freeOn(hotel, 10), await providerBooks(hotel)]).toEqual([
      700,
      3,
      [2_960_000, -925_000],
    ]);
    expect(await guest.refusal('POST /booking/cancelbooking', request)).toMatchObject({ code: 'unknown_room' });
    expect(await guest.call('POST /booking/cancelbooking', { ...own, room: 1 })).toMatchObject({
      status: 'cancelled',
      penalty: 1_480_000,
    });
  });
});

test('a change never lowers a penalty that is already due, unless staff waive it', async () => {
  const hotel = await openHotel({ now: ARRIVAL_DAY });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor);
  const penaltyAfter = async (changed: object) => {
    const { penalty } = await visitor.call('POST /booking/changebooking', { number_booking, changed });
    return [penalty, (await visitor.call('POST /booking/cancelpolice', { number_booking })).penalty];
  };
  expect(await penaltyAfter({ start: '2027-08-01', finish: '2027-08-03' })).toEqual([0, 1_000_000]);
  expect(await penaltyAfter({ rooms: [{ ...SINGLE, position: 0 }] })).toEqual([0, 1_000_000]);
  expect(await penaltyAfter({ finish: '2027-08-02' })).toEqual([400_000, 600_000]);

  const staff = await hotel.staff();
  const other = await book(visitor);
  const moved = await staff.call('POST /booking/changebooking', {
    number_booking: other.number_booking,
    changed: { start: '2027-08-01', finish: '2027-08-03' },
    waive_penalty: true,
  });
  expect(moved.rooms[0]?.terms.free_until).toBe(Date.parse('2027-08-01T00:00:00+03:00'));
  expect(await staff.call('POST /booking/cancelbooking', { number_booking, waive_penalty: true })).toMatchObject({
    penalty: 400_000,
  });
});

test('an irrevocable tariff obeys the Russian rule, and without it refunds nothing even when shortened', async () => {
  const hotel = await openHotel({ settings: { tariffs } });
  const visitor = await hotel.visitor();
  const terms = (id: string) => visitor.call('POST /tariff/irrevocable', { id });
  expect(await terms('saver')).toEqual({
    id: 'saver',
    irrevocable: true,
    terms:
      'Paid in full in advance. Cancelling is free before the arrival day; after that the hotel keeps the price of the first night.',
  });
  expect(await terms('standard')).toMatchObject({ irrevocable: false });
  const soldUnderTheRule = await prepay(visitor, { rooms: [SAVER] });

  await hotel.start({ tariffs, booking: { russianCancellationRule: false } });
  expect((await terms('saver')).terms).toContain('Nothing is refunded');
  await visitor.call('POST /booking/changebooking', {
    ...soldUnderTheRule,
    changed: { start: '2027-06-20', finish: '2027-06-22' },
  });
  expect(await visitor.call('POST /booking/cancelpolice', soldUnderTheRule)).toMatchObject({
    penalty: 0,
    refund: 2_000_000,
  });

  const own = await prepay(visitor, { rooms: [SAVER] });
  expect(await visitor.call('POST /booking/mypricebooking', { ...own, finish: '2027-06-11' })).toMatchObject({
    penalty: 1_000_000,
    refund: 0,
  });
  await visitor.call('POST /booking/changebooking', { ...own, changed: { rooms: [{ ...DOUBLE, position: 0 }] } });
  expect(await visitor.call('POST /booking/cancelpolice', own)).toMatchObject({ penalty: 2_000_000, refund: 0 });
});

test('moving to a prepaid tariff waits for the money, and giving the change up frees its rooms', async () => {
  const hotel = await openHotel({ settings: { tariffs } });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor);
  const changed = { rooms: [{ ...SAVER, position: 0 }, DOUBLE] };
  expect(await visitor.call('POST /booking/changebooking', { number_booking, changed })).toMatchObject({
    rooms: [{ tariff: 'standard' }],
    pending_change: { amount: 4_000_000 },
  });
  expect(await freeOn(hotel, 10)).toBe(1);
  expect(await visitor.call('POST /booking/dropchange', { number_booking })).toMatchObject({
    pending_change: null,
    total: 2_000_000,
  });
  expect(await freeOn(hotel, 10)).toBe(2);

  await visitor.call('POST /booking/changebooking', { number_booking, changed });
  await visitor.call('POST /booking/cancelbooking', { number_booking });
  expect(await freeOn(hotel, 10)).toBe(3);
});

test('discounts follow a change: a percent covers new nights, a sum is given once, and conditions still hold', async () => {
  const promoCodes = [
    { code: 'LONG', percent: 20, minNights: 3, to: '2027-06-01' },
    { code: 'SUM', amount: 1000 },
  ];
  const hotel = await openHotel({ settings: { promoCodes } });
  const guest = await hotel.guest();
  await givePoints(hotel, guest, 4000);
  const long = await book(guest, { finish: '2027-06-13', promo: 'LONG', points: 4000 });
  const fixed = await book(guest, { promo: 'SUM' });
  hotel.setTime('2027-06-05T12:00:00Z');
  const quote = ({ number_booking }: typeof long, dates: object) =>
    guest.call('POST /booking/mypricebooking', { number_booking, ...dates });

  expect(await quote(long, { finish: '2027-06-14' })).toMatchObject({
    difference: 760_000,
    promo_lost: false,
    points_returned: 0,
  });
  expect(await quote(fixed, { finish: '2027-06-13' })).toMatchObject({ difference: 950_000 });
  expect(await quote(fixed, { start: '2027-06-20', finish: '2027-06-22' })).toMatchObject({
    difference: 0,
    is_same: false,
  });
  expect(await quote(long, { finish: '2027-06-11' })).toMatchObject({
    promo_lost: true,
    points_returned: 2100,
    price: { total: 760_000 },
  });
  await guest.call('POST /booking/changebooking', {
    number_booking: long.number_booking,
    changed: { finish: '2027-06-11' },
  });
  expect(await pointsOf(hotel, guest)).toBe(2100);
});

test('guests and extras change at the old unit price, even after the hotel file has dropped one', async () => {
  const parking = { id: 'parking', name: 'Parking', price: 500, per: 'night' };
  const hotel = await openHotel({ settings: { extras: [parking, { id: 'wine', name: 'Wine', price: 2000 }] } });
  const visitor = await hotel.visitor();
  const extras = ['parking', 'wine'].map((id) => ({ id, quantity: 1 }));
  const { number_booking } = await book(visitor, { extras });
  await hotel.start({ extras: [{ ...parking, price: 900 }] });
  const difference = async (changed: object) =>
    (await visitor.call('POST /booking/mypricebooking', { number_booking, ...changed })).difference;
  expect(await difference({ finish: '2027-06-13' })).toBe(1_050_000);
  expect(await difference({ extras: [] })).toBe(-300_000);
  expect(await difference({ rooms: [{ ...DOUBLE, children: [7], position: 0 }] })).toBe(700_000);
});

test('staff extend and shorten a checked-in stay; the nights already slept stay as they were sold', async () => {
  const hotel = await openHotel();
  const guest = await hotel.guest();
  const own = await prepay(guest);
  await checkIn(hotel, own.number_booking);
  hotel.setTime('2027-06-11T10:00:00+03:00');
  const staff = await hotel.staff();
  const change = (changed: object) => staff.send('POST /booking/changebooking', { ...own, changed });

  expect(
    await guest.refusal('POST /booking/changebooking', { ...own, changed: { finish: '2027-06-13' } }),
  ).toMatchObject({ code: 'wrong_status' });
  expect((await change({ start: '2027-06-11' })).error).toMatchObject({ field: 'start' });
  expect((await change({ rooms: [DOUBLE] })).error).toMatchObject({ field: 'rooms' });
  expect((await change({ finish: '2027-06-13', rooms: [{ ...DOUBLE, adults: 3, position: 0 }] })).data).toMatchObject({
    status: 'checked_in',
    lines: [
      { night: '2027-06-10' },
      { night: '2027-06-11' },
      { kind: 'extra_bed' },
      { night: '2027-06-12' },
      { kind: 'extra_bed' },
    ],
    due: 1_615_000,
    pending_change: null,
  });
  expect(await freeOn(hotel, 12)).toBe(2);
  expect((await change({ finish: '2027-06-11' })).data).toMatchObject({ total: 950_000, penalty: 0, paid: 950_000 });
  expect(await freeOn(hotel, 11)).toBe(3);
});
