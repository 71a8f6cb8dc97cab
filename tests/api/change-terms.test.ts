import { expect, test } from 'vitest';
import { openHotel } from '../support/api';
import { book, DOUBLE, SINGLE } from '../support/bookings';
import { ARRIVAL_DAY, freeOn, prepay, SAVER, tariffs } from '../support/changes';
import { givePoints, pointsOf } from '../support/discounts';
import { answer, providerBooks } from '../support/payments';
import { checkIn } from '../support/stays';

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
      'Paid in full in advance. Free cancellation before the arrival day; after that, the charge is the price of the first night.',
  });
  expect(await terms('standard')).toMatchObject({ irrevocable: false });
  const soldUnderTheRule = await prepay(visitor, { rooms: [SAVER] });

  await hotel.start({ tariffs, booking: { russianCancellationRule: false } });
  expect((await terms('saver')).terms).toContain('non-refundable');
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

test('a waiver also drops a penalty that an earlier change carried', async () => {
  const hotel = await openHotel({ now: ARRIVAL_DAY });
  const [visitor, staff] = [await hotel.visitor(), await hotel.staff()];
  const { number_booking } = await book(visitor);
  const moved = { start: '2027-08-01', finish: '2027-08-02' };
  await visitor.call('POST /booking/changebooking', { number_booking, changed: moved });
  const changed = { rooms: [{ ...SINGLE, position: 0 }] };
  await staff.call('POST /booking/changebooking', { number_booking, changed, waive_penalty: true });
  expect((await visitor.call('POST /booking/cancelpolice', { number_booking })).penalty).toBeLessThanOrEqual(600_000);
});

test('money for a change that was given up goes back, and does not prepay the old stay', async () => {
  const hotel = await openHotel({ settings: { tariffs } });
  const [visitor, staff] = [await hotel.visitor(), await hotel.staff()];
  const { number_booking } = await book(visitor);
  await visitor.call('POST /booking/changebooking', {
    number_booking,
    changed: { rooms: [{ ...SAVER, position: 0 }] },
  });
  const payment = await visitor.call('POST /booking/pay', { number: number_booking });
  await staff.call('POST /booking/dropchange', { number_booking });
  expect(await answer(visitor, payment)).toMatchObject({ status: 'returned' });
  expect(await providerBooks(hotel)).toEqual([2_000_000, -2_000_000]);
  expect(JSON.stringify(await staff.call('GET /desk/log', {}))).toContain('An unpaid change was dropped');
});
