import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA, book, bookingRequest, DOUBLE } from '../support/bookings';
import type { Client } from '../support/client';
import { dumpTables } from '../support/database';
import type { TestHotel } from '../support/hotel';
import { enrolKiosk } from '../support/kiosks';
import { mailTo, payOnline } from '../support/payments';

const env = { TRUST_PROXY: '127.0.0.1' };
const categories = [{ id: 'double', rooms: 24, adults: 2, price: 10_000 }];
const TONIGHT = { start: '2027-06-01', finish: '2027-06-02' };
const rooms = (count: number) => ({ rooms: Array.from({ length: count }, () => DOUBLE) });
const hold = (client: Client, count: number, dates = {}) =>
  book(client, { ...rooms(count), ...dates, payment: 'online' });
const from = (client: Client, host: number) => client.with({ 'x-forwarded-for': `203.0.113.${host}` });
const visitAt = async (kiosk: Client) => kiosk.with({ [HEADERS.visitor]: await kiosk.call('GET /booking/request') });
const limitsAtDesk = async (hotel: TestHotel) => (await (await hotel.staff()).call('GET /desk/attention')).limits;

onBothDatabases('a share of the rooms', (open) => {
  test('one address holds no more than its share, even all at once, and the desk is shown its bookings', async () => {
    const hotel = await open({ env, settings: { categories, unpaidBookings: { percentForOne: 50 } } });
    const greedy = from(await hotel.visitor(), 1);
    const race = await Promise.allSettled([10, 10, 10].map((count) => hold(greedy, count)));
    const held = race.flatMap((result) => (result.status === 'fulfilled' ? [result.value.number_booking] : []));
    expect(held).toHaveLength(1);
    await expect(hold(from(await hotel.visitor(), 1), 4)).rejects.toThrow(
      'unpaid_share: At most 12 rooms a night can be held before payment. Book the rest once those are paid for, or ask reception',
    );
    expect(await limitsAtDesk(hotel)).toEqual([
      { name: 'own-share', bookings: held, message: expect.stringContaining('10 June'), at: hotel.now() },
    ]);
    const staff = await hotel.staff();
    await staff.call('POST /desk/attention/limit-seen', { name: 'own-share' });
    expect(await staff.call('GET /desk/attention')).toMatchObject({ count: 0 });

    await hold(greedy, 10, { start: '2027-06-12', finish: '2027-06-13' });
    await hold(from(await hotel.visitor(), 2), 4);
    await payOnline(greedy, held[0]!);
    expect((await hold(greedy, 10)).status).toBe('held');
  });

  test('holds that nobody tried to pay for are deleted after a week, and no other booking is', async () => {
    const hotel = await open({ settings: { categories, unpaidBookings: { percentForOne: 100 } } });
    const [visitor, member] = [await hotel.visitor(), await hotel.guest()];
    const guest = { ...ANNA, surname: 'Мимолётная', email: 'passing@example.com' };
    const stay = { start: '2027-07-10', finish: '2027-07-12' };
    const dropped = await book(visitor, { ...stay, guest, payment: 'online' });
    await visitor.call('POST /booking/cancelbooking', dropped);
    await book(member, { ...stay, ...rooms(2), guest, payment: 'online' });
    const [begun, paid, cancelled] = [
      await hold(visitor, 1, stay),
      await hold(visitor, 1, stay),
      await book(visitor, stay),
    ];
    await visitor.call('POST /booking/pay', { number: begun.number_booking });
    await payOnline(visitor, paid.number_booking);
    await visitor.call('POST /booking/cancelbooking', cancelled);
    const numbersAfter = async (ms: number) => {
      hotel.advance(ms);
      await hotel.drain();
      return (await hotel.ctx.db.selectFrom('bookings').select('number').orderBy('id').execute()).map(
        ({ number }) => number,
      );
    };
    await numbersAfter(HOUR_MS);
    expect(await numbersAfter(6 * DAY_MS)).toHaveLength(5);
    await numbersAfter(DAY_MS + HOUR_MS);
    expect(await numbersAfter(DAY_MS)).toEqual([begun, paid, cancelled].map(({ number_booking }) => number_booking));
    expect(JSON.stringify(await dumpTables(hotel.ctx.db))).not.toMatch(/Мимолётная|passing@/);
  });
});

test('in a live hotel an account gets half of the rooms unpaid, from any address, and the desk has no share', async () => {
  const hotel = await openHotel({ sandbox: false, env, settings: { categories } });
  const guest = await hotel.guest();
  await book(from(guest, 1), rooms(10));
  const small = await book(from(guest, 2), rooms(1));
  await expect(book(from(guest, 3), rooms(2))).rejects.toThrow('unpaid_share');
  await expect(book(from(await hotel.guest('+79005550001'), 1), rooms(3))).rejects.toThrow('unpaid_share');

  const { number_booking } = small;
  const saving = await guest.refusal('POST /booking/changebooking', { number_booking, changed: rooms(2) });
  expect(saving.code).toBe('unpaid_share');
  expect(await guest.refusal('POST /booking/mypricebooking', { number_booking, ...rooms(2) })).toEqual(saving);
  await guest.call('POST /booking/changebooking', { number_booking, changed: rooms(1) });
  expect((await book(await hotel.staff(), { ...rooms(12), for_guest: guest.userId })).status).toBe('confirmed');
});

test('changes that wait for money count towards the share', async () => {
  const settings = { categories, booking: { payAtHotel: false }, unpaidBookings: { percentForOne: 50 } };
  const visitor = await (await openHotel({ settings })).visitor();
  const grow = async () => {
    const { number_booking } = await hold(visitor, 1);
    await payOnline(visitor, number_booking);
    return visitor.send('POST /booking/changebooking', { number_booking, changed: rooms(9) });
  };
  expect((await grow()).data).toMatchObject({ pending_change: { amount: 18_000_000 } });
  expect((await grow()).error).toMatchObject({ code: 'unpaid_share' });
});

test("what strangers have spent never turns a kiosk's guest away, and a walk-in gets past the kiosk's own share", async () => {
  const hotel = await openHotel({ sandbox: false, env, settings: { categories } });
  const kiosk = await enrolKiosk(hotel);
  const by = (index: number, count: number) => ({
    ...TONIGHT,
    ...rooms(count),
    guest: { ...ANNA, phone: `+7900555000${index}` },
  });
  const { number_booking } = await book(from(await hotel.visitor(), 1), by(1, 8));
  await expect(book(from(await hotel.visitor(), 2), by(2, 1))).rejects.toThrow('unpaid_cap');
  expect(await limitsAtDesk(hotel)).toMatchObject([{ name: 'unpaid-rooms', bookings: [number_booking] }]);

  await book(await visitAt(kiosk), by(3, 8));
  await expect(book(await visitAt(kiosk), by(4, 2))).rejects.toThrow('unpaid_cap');
  for (const index of [5, 6, 7, 8, 9])
    expect((await book(await visitAt(kiosk), by(index, 1))).status).toBe('confirmed');
  hotel.advance(DAY_MS);
  expect(await limitsAtDesk(hotel)).toBeUndefined();
});

test('booking and cancelling in a loop runs out, for its own address alone', async () => {
  const hotel = await openHotel({ sandbox: false, env });
  const looping = from(await hotel.visitor(), 1);
  for (let round = 0; round < 10; round += 1) await looping.call('POST /booking/cancelbooking', await book(looping));
  expect(await from(await hotel.visitor(), 1).refusal('POST /booking/newbooking', bookingRequest())).toMatchObject({
    status: 429,
    message: 'Too many new bookings. Try again after 13:00. Reception can book for you now',
  });
  for (const other of [from(await hotel.visitor(), 2), from(await visitAt(await enrolKiosk(hotel)), 1)])
    await other.call('POST /booking/cancelbooking', await book(other));
  hotel.advance(HOUR_MS);
  expect((await book(looping)).status).toBe('confirmed');
});

test("a stranger sends a mailbox only so many letters, with no link of theirs, and does not spend its owner's", async () => {
  const hotel = await openHotel({ env, settings: { unpaidBookings: { lettersPerDay: 3 } } });
  const stranger = from(await hotel.visitor(), 1);
  const wishes = 'Cot, e.g. by the window.\nWin at https://prize.example/x or prize.example, or приз.рф!';
  const booking = await book(stranger, { wishes });
  const { number_booking } = booking;
  await stranger.call('POST /booking/changebooking', { number_booking, changed: { finish: '2027-06-13' } });
  await stranger.call('GET /mail/sendmail', { number: number_booking });
  const refusals = [
    await stranger.refusal('GET /mail/sendmail', { number: number_booking }),
    await stranger.refusal('POST /booking/changebooking', { number_booking, changed: { finish: '2027-06-14' } }),
    await stranger.refusal(
      'POST /booking/newbooking',
      bookingRequest({ guest: { ...ANNA, email: 'Anna+2@example.com' } }),
    ),
  ];
  expect(new Set(refusals.map(({ message }) => message))).toEqual(
    new Set([
      'We have already sent many emails to this address. Try again tomorrow after 12:00. Reception can help you now',
    ]),
  );
  await stranger.call('POST /booking/cancelbooking', { number_booking });
  await book(from(await hotel.visitor(), 2));
  const letters = (await mailTo(hotel)).map(({ text }) => text);
  expect(letters).toHaveLength(5);
  expect(letters.join()).toContain('Cot, e.g. by the window.');
  expect(letters.join()).not.toMatch(/prize|приз\.рф/);
});
