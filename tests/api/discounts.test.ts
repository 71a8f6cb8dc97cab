import { expect, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { limitPromoGuesses } from '../../server/domain/pricing/promo-guesses';
import { identify } from '../../server/services/identity/identify';
import { locksFor, type Locks } from '../../server/platform/db/locks';
import { hasPostgres, onBothDatabases, openHotel } from '../support/api';
import { ANNA, book, bookingRequest, DOUBLE, SINGLE } from '../support/bookings';
import { givePoints, pointsOf } from '../support/discounts';
import type { TestHotel } from '../support/hotel';
import { answer } from '../support/payments';

const OTHER_PHONE = '+79001112244';
const priced = (price: number) => [{ id: 'double', rooms: 3, adults: 2, price }];
const LAST_USE = { promoCodes: [{ code: 'LAST', percent: 10, maxUses: 1 }] };

/** The two take different categories, so only the code's own lock stands between them. */
async function raceForLastUse(hotel: TestHotel) {
  const requests = [
    bookingRequest({ promo: 'LAST', total: 1_800_000 }),
    bookingRequest({ promo: 'last', rooms: [SINGLE], total: 1_080_000 }),
  ];
  const visitors = [await hotel.visitor(), await hotel.visitor()];
  const replies = await Promise.all(
    visitors.map((visitor, index) => visitor.send('POST /booking/newbooking', requests[index])),
  );
  return replies.map((reply) => reply.error?.code ?? 'booked').sort();
}

onBothDatabases('discounts', (open) => {
  test('member, then promo code, then points, and search, quote and booking agree', async () => {
    const hotel = await open({ settings: { promoCodes: [{ code: 'TEN', percent: 10 }] } });
    const guest = await hotel.guest();
    await givePoints(hotel, guest, 50_000);
    const request = bookingRequest({ promo: ' tеn ', points: 50_000 });

    const quote = await guest.call('POST /booking/quote', request);
    expect(quote).toMatchObject({
      before_discount: 2_000_000,
      discounts: [
        { kind: 'member', amount: 100_000 },
        { kind: 'promo', amount: 190_000 },
        { kind: 'points', amount: 342_000 },
      ],
      total: 1_368_000,
      points: 3420,
      max_points: 3420,
      points_balance: 50_000,
      promo: { code: 'TEN', applied: true, message: '10% off' },
    });
    const search = await guest.call('POST /booking/available', request);
    expect(search.rooms[0]?.offers[0]).toMatchObject({ total: 1_368_000, before_discount: 2_000_000 });
    expect(await book(guest, request)).toMatchObject({ total: 1_368_000, promo: 'TEN', points: 3420 });
    expect(await pointsOf(hotel, guest)).toBe(46_580);
  });

  test('a free cancellation returns the points once', async () => {
    const hotel = await open();
    const guest = await hotel.guest();
    await givePoints(hotel, guest, 1000);
    const { number_booking } = await book(guest, { points: 600 });
    expect(await pointsOf(hotel, guest)).toBe(400);
    const cancel = () => guest.call('POST /booking/cancelbooking', { number_booking });
    await Promise.all([cancel(), cancel()]);
    expect(await pointsOf(hotel, guest)).toBe(1000);
    await cancel();
    expect(await pointsOf(hotel, guest)).toBe(1000);
  });

  test('the loser of the last room keeps every point, and a double tap spends them once', async () => {
    const hotel = await open();
    const guests = [await hotel.guest(), await hotel.guest(OTHER_PHONE)];
    for (const guest of guests) await givePoints(hotel, guest, 1000);
    const request = bookingRequest({ rooms: [SINGLE], points: 600, total: 1_080_000 });
    const taps = [...guests, ...guests].map((guest) =>
      guest.send('POST /booking/newbooking', request, { [HEADERS.idempotency]: 'tap' }),
    );
    const replies = await Promise.all(taps);
    expect(replies.map((reply) => reply.error?.code ?? 'booked').sort()).toEqual([
      'booked',
      'booked',
      'sold_out',
      'sold_out',
    ]);
    for (const [index, guest] of guests.entries())
      expect(await pointsOf(hotel, guest)).toBe(replies[index]?.error ? 1000 : 400);
  });

  test('two bookings at once cannot spend the same points', async () => {
    const hotel = await open();
    const guest = await hotel.guest();
    await givePoints(hotel, guest, 600);
    const replies = await Promise.all([
      guest.send('POST /booking/newbooking', bookingRequest({ points: 600, total: 1_840_000 })),
      guest.send('POST /booking/newbooking', bookingRequest({ points: 600, rooms: [SINGLE], total: 1_080_000 })),
    ]);
    expect(replies.map((reply) => reply.error?.code ?? 'booked').sort()).toEqual(['booked', 'price_changed']);
    expect(await pointsOf(hotel, guest)).toBe(0);
  });

  test("a code's last use goes to one of two simultaneous buyers", async () => {
    expect(await raceForLastUse(await open({ settings: LAST_USE }))).toEqual(['booked', 'price_changed']);
  });

  test('an expired hold frees its code and points, and late money does not take them twice', async () => {
    const hotel = await open({ settings: LAST_USE });
    const guest = await hotel.guest();
    await givePoints(hotel, guest, 1000);
    const { number_booking, total } = await book(guest, { promo: 'LAST', points: 600, payment: 'online' });
    const payment = await guest.call('POST /booking/pay', { number: number_booking });
    expect(await guest.refusal('POST /booking/check-promo', { promo: 'LAST' })).toMatchObject({
      message: 'This promo code has been fully redeemed',
    });

    hotel.advance(30 * MINUTE_MS);
    const rival = await hotel.visitor();
    const taken = await book(rival, { promo: 'LAST' });
    expect(taken.promo).toBe('LAST');
    await hotel.drain();
    expect(await pointsOf(hotel, guest)).toBe(1000);

    await answer(guest, payment);
    await hotel.drain();
    expect(await guest.call('POST /booking/mybooking', { number_booking })).toMatchObject({
      status: 'expired',
      paid: 0,
      total,
    });
    expect(await pointsOf(hotel, guest)).toBe(1000);
    await rival.call('POST /booking/cancelbooking', taken);
    expect(await guest.call('POST /booking/check-promo', { promo: 'LAST' })).toMatchObject({
      applied: true,
      percent: 10,
    });
  });
});

/** Holds each buyer just before the count until both are there. */
function meetingAtThePromo(locks: Locks): Locks {
  const waiting: (() => void)[] = [];
  return {
    async take(transaction, names) {
      if (names.includes('promo:LAST'))
        await new Promise<void>((go) => waiting.push(go) === 2 && waiting.forEach((each) => each()));
      await locks.take(transaction, names);
    },
  };
}

test.skipIf(!hasPostgres)(
  'buyers who reach the last use at the same instant are kept apart by the lock alone',
  async () => {
    const locked = await openHotel({
      database: 'postgres',
      settings: LAST_USE,
      locks: meetingAtThePromo(locksFor('postgres')),
    });
    expect(await raceForLastUse(locked)).toEqual(['booked', 'price_changed']);
    const control = await openHotel({
      database: 'postgres',
      settings: LAST_USE,
      locks: meetingAtThePromo(locksFor('sqlite')),
    });
    expect(await raceForLastUse(control)).toEqual(['booked', 'booked']);
  },
);

test('a sum is spread over the nights to the kopeck', async () => {
  const hotel = await openHotel({ settings: { categories: priced(5000), promoCodes: [{ code: 'K', amount: 1000 }] } });
  const { lines, total } = await book(await hotel.visitor(), { finish: '2027-06-13', promo: 'K' });
  expect(lines.map((line) => line.before_discount - line.total)).toEqual([33_334, 33_333, 33_333]);
  expect([total, lines.reduce((all, line) => all + line.total, 0)]).toEqual([1_400_000, 1_400_000]);
});

test('discounts beyond the price stop at zero and take no points', async () => {
  const hotel = await openHotel({
    settings: { categories: priced(3000), promoCodes: [{ code: 'BIG', amount: 5000 }] },
  });
  const guest = await hotel.guest();
  await givePoints(hotel, guest, 1000);
  const booking = await book(guest, { finish: '2027-06-11', promo: 'BIG', points: 500, payment: 'online' });
  expect(booking).toMatchObject({
    status: 'confirmed',
    total: 0,
    lines: [{ total: 0 }],
    points: 0,
    due: 0,
    refund_due: 0,
  });
  expect(booking.discounts).toEqual([
    { kind: 'member', amount: 15_000 },
    { kind: 'promo', amount: 285_000 },
  ]);
  expect(await pointsOf(hotel, guest)).toBe(1000);
});

test('a personal code does not pass to the next guest', async () => {
  const hotel = await openHotel({
    settings: { promoCodes: [{ code: 'ANNA', amount: 2000, phone: '8 900 111-22-33' }] },
  });
  const request = bookingRequest({ promo: 'ANNA', total: 1_700_000 });
  expect(await (await hotel.guest(ANNA.phone)).call('POST /booking/quote', request)).toMatchObject({
    total: 1_700_000,
  });

  const other = await hotel.guest(OTHER_PHONE);
  expect(await other.refusal('POST /booking/newbooking', request)).toMatchObject({
    status: 409,
    code: 'price_changed',
    message: expect.stringContaining('another guest’s personal promo code'),
    details: { total: 1_900_000 },
  });
  expect(await other.call('POST /booking/quote', request)).toMatchObject({
    total: 1_900_000,
    promo: { applied: false },
  });
  // The owner's phone, typed into the form, proves nothing.
  expect(await (await hotel.visitor()).call('POST /booking/quote', request)).toMatchObject({
    total: 2_000_000,
    promo: { message: 'Sign in to use this promo code' },
  });
});

test('a code that expires before confirming books nothing until the full price is accepted', async () => {
  const settings = { promoCodes: [{ code: 'JUNE', percent: 10, to: '2027-06-30' }] };
  const hotel = await openHotel({ settings, now: '2027-06-30T23:58:00+03:00' });
  const visitor = await hotel.visitor();
  const request = bookingRequest({ start: '2027-07-10', finish: '2027-07-12', promo: 'JUNE', total: 1_800_000 });
  expect(await visitor.call('POST /booking/quote', request)).toMatchObject({ total: 1_800_000 });

  hotel.advance(3 * MINUTE_MS);
  const refusal = await visitor.refusal('POST /booking/newbooking', request);
  expect(refusal).toMatchObject({ code: 'price_changed', message: expect.stringContaining('has expired') });
  expect(await visitor.call('GET /booking/list')).toEqual([]);
  expect(await visitor.call('POST /booking/newbooking', { ...request, total: 2_000_000 })).toMatchObject({
    promo: null,
  });
});

test('a rate that is off sale is neither quoted, booked nor stretched over new nights', async () => {
  const tariffs = [{ id: 'standard' }, { id: 'june', price: 8000, saleTo: '2027-06-30' }];
  const hotel = await openHotel({ settings: { tariffs }, now: '2027-06-30T23:59:00+03:00' });
  const visitor = await hotel.visitor();
  const request = bookingRequest({
    start: '2027-07-10',
    finish: '2027-07-11',
    rooms: [{ ...DOUBLE, tariff: 'june' }],
    total: 800_000,
  });
  const { number_booking } = await visitor.call('POST /booking/newbooking', request);

  hotel.advance(MINUTE_MS);
  const { rooms } = await visitor.call('POST /booking/available', request);
  expect(rooms[0]?.offers).toMatchObject([{ tariff: 'standard', total: 1_000_000 }]);
  expect(await visitor.refusal('POST /booking/newbooking', request)).toMatchObject({ code: 'tariff_not_on_sale' });
  const longer = { number_booking, finish: '2027-07-12' };
  expect(await visitor.refusal('POST /booking/mypricebooking', longer)).toMatchObject({ code: 'tariff_not_on_sale' });
  const alone = { number_booking, rooms: [{ ...DOUBLE, tariff: 'june', adults: 1, position: 0 }] };
  expect(await visitor.call('POST /booking/mypricebooking', alone)).toMatchObject({ price: { total: 800_000 } });
});

test('a code covers only its nights and categories, and says why when it covers none', async () => {
  const promoCodes = [
    { code: 'WINTER', percent: 50, stayFrom: '12-01', stayTo: '02-29' },
    { code: 'SOLO', amount: 500, categories: ['single'] },
    { code: 'LONG', percent: 5, minNights: 5 },
    { code: 'SOON', percent: 5, from: '2027-07-01' },
    { code: 'ONCE', amount: 1000.01, usesPerGuest: 1 },
  ];
  const hotel = await openHotel({ settings: { promoCodes } });
  const guest = await hotel.guest();
  const totals = async (changes: object) =>
    (await hotel.nobody.call('POST /booking/quote', bookingRequest(changes))).lines.map((line) => line.total);
  expect(await totals({ promo: 'WINTER', start: '2027-11-30', finish: '2027-12-02' })).toEqual([1_000_000, 500_000]);
  expect(await totals({ promo: 'SOLO', finish: '2027-06-11', rooms: [DOUBLE, SINGLE] })).toEqual([1_000_000, 550_000]);

  const twoRooms = bookingRequest({ promo: 'ONCE', rooms: [DOUBLE, DOUBLE] });
  const { rooms } = await guest.call('POST /booking/available', twoRooms);
  await guest.call('POST /booking/newbooking', {
    ...twoRooms,
    total: rooms[0]!.offers[0]!.total + rooms[1]!.offers[0]!.total,
  });

  const stay = { start: '2027-06-10', finish: '2027-06-12', categories: ['double'] };
  for (const [promo, message] of [
    ['NOPE', 'We could not find that promo code. Please check it, or try another'],
    ['WINTER', 'This code is for nights from 1 December to 29 February'],
    ['SOLO', 'This code is only for these rooms: single'],
    ['LONG', 'This code is for stays of 5 nights or more'],
    ['SOON', 'This promo code starts on 1 July'],
    ['ONCE', 'You have already used this promo code'],
  ]) {
    expect(await guest.refusal('POST /booking/check-promo', { promo, ...stay })).toMatchObject({
      status: 400,
      field: 'promo',
      message,
    });
  }
});

test('a live hotel stops someone who guesses codes, but not one who mistyped once', async () => {
  const hotel = await openHotel({ sandbox: false, settings: LAST_USE });
  const status = async (promo: string) => (await hotel.nobody.send('POST /booking/check-promo', { promo })).status;
  for (let repeat = 0; repeat < 25; repeat += 1) await status('LSAT');
  expect(await status('LAST')).toBe(200);
  for (let guess = 1; guess < 20; guess += 1) expect(await status(`GUESS${guess}`)).toBe(400);
  expect(await status('LAST')).toBe(429);
  hotel.advance(10 * MINUTE_MS);
  expect(await status('LAST')).toBe(200);
});

test('guesses that come before the first is counted meet the same limit', async () => {
  const { ctx } = await openHotel({ sandbox: false, settings: LAST_USE });
  const caller = await identify(ctx, {}, '203.0.113.5');
  const guesses = Array.from({ length: 60 }, (_, guess) => limitPromoGuesses(ctx, caller, `GUESS${guess}`));
  expect((await Promise.allSettled(guesses)).filter(({ status }) => status === 'fulfilled')).toHaveLength(20);
});

test('mistakes in promo codes stop the start and name their keys', async () => {
  const promoCodes = [
    { code: 'A', percent: 5, amount: 5 },
    { code: 'a', percent: 5, categories: ['palace'], stayFrom: '12-01', phone: '12' },
  ];
  const error = await openHotel({ settings: { promoCodes } }).catch((thrown: Error) => thrown.message);
  for (const part of [
    '[0].code: expected either',
    '[1].code: expected a new code',
    '[1].categories[0]',
    '[1].stayFrom',
    '[1].phone',
  ]) {
    expect(error).toContain(`promoCodes${part}`);
  }
});
