import { expect, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { ofBooking } from '../../server/domain/folios/folios';
import { onBothDatabases, openHotel } from '../support/api';
import { book, bookingRequest, DOUBLE, SINGLE } from '../support/bookings';
import type { Client } from '../support/client';
import { givePoints } from '../support/discounts';
import { MASSAGE, order, SHOPS } from '../support/orders';
import {
  answer,
  CARD,
  mailTo,
  moneyOn,
  payAtDesk,
  payOnline,
  providerBooks,
  saveCard,
  submitPage,
} from '../support/payments';

const ONLINE = { payment: 'online' } as const;
const LAST_ROOM = { ...ONLINE, rooms: [SINGLE] };
const read = (client: Client, number_booking: string) => client.call('POST /booking/mybooking', { number_booking });
const withFee = (penaltyPercent: number, price = 10_000) => ({
  categories: [{ id: 'double', rooms: 3, adults: 2, price }],
  tariffs: [{ id: 'standard', penaltyPercent, freeCancelHours: 24 * 30 }],
  booking: { russianCancellationRule: false },
});

onBothDatabases('paying', (open) => {
  test('a hold survives a decline and a stall, and is confirmed by the money', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const { number_booking: number } = await book(visitor, ONLINE);
    expect(await visitor.call('POST /payment/due', { number })).toMatchObject({
      state: 'open',
      due: 2_000_000,
      hold_until: hotel.now() + 30 * MINUTE_MS,
      methods: [{ method: 'sbp' }, { method: 'card' }],
    });

    const declined = await answer(visitor, await visitor.call('POST /booking/pay', { number }), 'decline');
    expect(declined).toMatchObject({
      status: 'failed',
      url: null,
      message: expect.stringContaining('insufficient funds'),
    });
    const byQr = await visitor.call('POST /booking/pay', { number, method: 'sbp' });
    expect(byQr).toMatchObject({ status: 'pending', qr: expect.stringContaining('/sandbox/pay/'), number });
    expect((await answer(visitor, byQr, 'stall')).status).toBe('pending');
    expect((await read(visitor, number)).status).toBe('held');

    await answer(visitor, byQr);
    hotel.advance(60 * MINUTE_MS);
    expect(await providerBooks(hotel)).toEqual([2_000_000]);
    expect(await read(visitor, number)).toMatchObject({
      status: 'confirmed',
      paid: 2_000_000,
      due: 0,
      hold_until: null,
    });
    const { rooms } = await visitor.call('POST /booking/available', { ...bookingRequest(), rooms: [{ adults: 2 }] });
    expect(rooms[0]?.offers[0]?.free).toBe(2);
    expect(await mailTo(hotel)).toHaveLength(1);
    expect(await visitor.refusal('POST /booking/pay', { number })).toMatchObject({
      status: 409,
      code: 'nothing_to_pay',
    });

    expect(await hotel.nobody.call('POST /payment/check', byQr)).toMatchObject({ status: 'succeeded', number: null });
    expect(await hotel.nobody.refusal('POST /payment/check', { order: number })).toMatchObject({ status: 404 });
    for (const call of ['POST /booking/pay', 'POST /payment/due', 'POST /payment/invoice'])
      expect(await (await hotel.visitor()).refusal(call, { number })).toMatchObject({ status: 404 });
  });

  test('late money retakes a free room, and is refunded with a message when the room has gone', async () => {
    const hotel = await open();
    const [anna, boris] = [await hotel.guest(), await hotel.visitor()];
    await givePoints(hotel, anna, 1000);
    const first = await book(boris, LAST_ROOM);
    const borisPays = await boris.call('POST /booking/pay', { number: first.number_booking });
    hotel.advance(10 * MINUTE_MS);
    await expect(book(anna, LAST_ROOM)).rejects.toThrow('sold_out');
    hotel.advance(20 * MINUTE_MS);
    expect(await boris.refusal('POST /booking/pay', { number: first.number_booking })).toMatchObject({
      code: 'hold_expired',
      message: expect.stringContaining('The time to pay has run out'),
    });

    const second = await book(anna, { ...LAST_ROOM, points: 600 });
    const annaPays = await anna.call('POST /booking/pay', { number: second.number_booking });
    expect(await answer(boris, borisPays)).toMatchObject({
      status: 'returned',
      message: expect.stringContaining('refunding'),
    });
    expect(await read(boris, first.number_booking)).toMatchObject({ status: 'expired', paid: 0 });
    expect((await mailTo(hotel))[0]?.text).toContain('after the reservation had expired');

    hotel.advance(31 * MINUTE_MS);
    expect((await mailTo(hotel))[0]?.subject).toBe(`Booking ${second.number_booking} was not paid for`);
    expect((await anna.call('GET /user/info')).points).toBe(1000);
    expect((await answer(anna, annaPays)).status).toBe('succeeded');
    expect(await read(anna, second.number_booking)).toMatchObject({ status: 'confirmed', due: 0 });
    expect((await anna.call('GET /user/info')).points).toBe(400);
    expect(await providerBooks(hotel)).toEqual([1_200_000, second.total, -1_200_000]);
  });

  test('of two who race for the last room, the loser loses no money and no points', async () => {
    const hotel = await open();
    const guests = [await hotel.guest(), await hotel.guest('+79001112244')];
    const payments = [];
    for (const guest of guests) {
      await givePoints(hotel, guest, 500);
      const { number_booking: number } = await book(guest, { ...LAST_ROOM, points: 500 });
      payments.push(await guest.call('POST /booking/pay', { number }));
      hotel.advance(payments.length === 1 ? 30 * MINUTE_MS : 29 * MINUTE_MS);
    }
    // Both holds have ended, and both payments are still open at the provider.
    await hotel.ctx.db.updateTable('sandbox_operations').set({ created_at: hotel.now() }).execute();
    hotel.advance(2 * MINUTE_MS);
    const results = await Promise.all(payments.map((payment, index) => answer(guests[index]!, payment)));

    expect(results.map(({ status }) => status).sort()).toEqual(['returned', 'succeeded']);
    const loser = guests[results.findIndex(({ status }) => status === 'returned')]!;
    expect(await loser.call('GET /booking/list')).toMatchObject([{ status: 'expired', paid: 0 }]);
    expect((await loser.call('GET /user/info')).points).toBe(500);
    expect(await providerBooks(hotel)).toEqual([1_090_000, 1_090_000, -1_090_000]);
  });

  test('two taps and a resend make one booking, one charge and one debit of points', async () => {
    const hotel = await open();
    const guest = await hotel.guest();
    await givePoints(hotel, guest, 1000);
    const card_id = await saveCard(guest);
    const repeater = guest.with({ [HEADERS.idempotency]: 'one-tap' });
    const thrice = async <Reply>(send: () => Promise<Reply>) => [
      ...(await Promise.all([send(), send()])),
      await send(),
    ];

    const request = bookingRequest({ ...ONLINE, points: 600, total: 1_840_000 });
    const number = (await thrice(() => repeater.call('POST /booking/newbooking', request)))[0]!.number_booking;
    const pages = await thrice(() => guest.call('POST /booking/pay', { number }));
    const charges = await thrice(() => repeater.call('POST /paycard/paycard', { number, card_id, last4: '4444' }));

    for (const replies of [pages, charges]) expect(new Set(replies.map((reply) => reply.order)).size).toBe(1);
    expect(await guest.call('GET /booking/list')).toMatchObject([{ status: 'confirmed', paid: 1_840_000 }]);
    expect(await providerBooks(hotel)).toEqual([1_840_000]);
    expect((await guest.call('GET /user/info')).points).toBe(400);
  });

  test('a QR code paid after a card, or after a cancellation, is refunded and revives nothing', async () => {
    const hotel = await open({ settings: withFee(25) });
    const visitor = await hotel.visitor();
    const twice = (await book(visitor, ONLINE)).number_booking;
    const byQr = await visitor.call('POST /booking/pay', { number: twice, method: 'sbp' });
    await payOnline(visitor, twice);
    expect(await answer(visitor, byQr)).toMatchObject({ status: 'returned' });
    const ledger = await moneyOn(hotel, ofBooking((await hotel.booking(twice)).id));
    expect(ledger.map(({ method, amount }) => `${method} ${amount}`)).toEqual([
      'card 2000000',
      'sbp 2000000',
      'sbp -2000000',
    ]);

    const number = (await book(visitor)).number_booking;
    const late = await visitor.call('POST /booking/pay', { number });
    await visitor.call('POST /booking/cancelbooking', { number_booking: number });
    expect(await answer(visitor, late)).toMatchObject({
      status: 'returned',
      message: expect.stringContaining('cancellation'),
    });
    expect(await read(visitor, number)).toMatchObject({ status: 'cancelled', paid: 0 });
    expect(await visitor.refusal('POST /booking/pay', { number })).toMatchObject({ status: 409, code: 'wrong_status' });
    expect(await providerBooks(hotel)).toEqual([2_000_000, 2_000_000, 2_000_000, -2_000_000, -2_000_000]);
  });

  test('a fee of half and the refund add up to 10,000.01 exactly', async () => {
    const hotel = await open({ settings: withFee(50, 10_000.01) });
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor, { ...ONLINE, finish: '2027-06-11' });
    await payOnline(visitor, number_booking);
    const cancelled = await visitor.call('POST /booking/cancelbooking', { number_booking });
    expect(cancelled).toMatchObject({ penalty: 500_001, paid: 500_001, due: 0 });
    expect(await providerBooks(hotel)).toEqual([1_000_001, -500_000]);
  });

  test('nothing paid refunds 0, 8,000 paid refunds 3,000, and a second request nothing', async () => {
    const hotel = await open({ settings: withFee(25) });
    const [visitor, staff] = [await hotel.visitor(), await hotel.staff()];
    const cancel = async (number_booking: string) => {
      const { refund, penalty } = await visitor.call('POST /booking/cancelpolice', { number_booking });
      await visitor.call('POST /booking/cancelbooking', { number_booking });
      await visitor.call('POST /booking/cancelbooking', { number_booking });
      return [penalty, refund];
    };
    expect(await cancel((await book(visitor)).number_booking)).toEqual([500_000, 0]);
    expect(await staff.call('GET /desk/money/alerts')).toEqual([]);

    const { number_booking } = await book(visitor);
    await payAtDesk(hotel, number_booking, 800_000);
    expect(await cancel(number_booking)).toEqual([500_000, 300_000]);
    const alerts = await staff.call('GET /desk/money/alerts');
    expect(alerts).toMatchObject([{ kind: 'return_at_desk', number_booking, amount: 300_000 }]);
    const handedBack = { kind: 'return_at_desk', id: alerts[0]!.id, method: 'cash' } as const;
    expect(await visitor.refusal('POST /desk/money/resolve', handedBack)).toMatchObject({ status: 401 });
    await staff.call('POST /desk/money/resolve', handedBack);
    expect(await staff.refusal('POST /desk/money/resolve', handedBack)).toMatchObject({ status: 404 });
    expect(await read(visitor, number_booking)).toMatchObject({ paid: 500_000, due: 0 });
    expect(await providerBooks(hotel)).toEqual([]);
  });

  test('money from the desk and online mix: each goes back its own way', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const { number_booking: number } = await book(visitor);
    const stale = await visitor.call('POST /booking/pay', { number, method: 'sbp' });
    await expect(payAtDesk(hotel, number, 2_000_001)).rejects.toMatchObject({ code: 'more_than_due' });
    await payAtDesk(hotel, number, 800_000);
    expect(await visitor.refusal('POST /booking/pay', { number, amount: 2_000_000 })).toMatchObject({
      code: 'amount_changed',
      details: { amount: 1_200_000 },
    });
    expect((await answer(visitor, stale)).status).toBe('succeeded');
    expect(await providerBooks(hotel)).toEqual([2_000_000, -800_000]);

    await visitor.call('POST /booking/cancelbooking', { number_booking: number });
    expect(await providerBooks(hotel)).toEqual([2_000_000, -1_200_000, -800_000]);
    expect(await (await hotel.staff()).call('GET /desk/money/alerts')).toMatchObject([{ amount: 800_000 }]);
    expect((await mailTo(hotel)).filter(({ text }) => text.includes('from which you paid by SBP'))).toHaveLength(2);

    const held = (await book(visitor, ONLINE)).number_booking;
    await payAtDesk(hotel, held, 2_000_000, 'terminal');
    expect((await read(visitor, held)).status).toBe('confirmed');
  });

  test('a dearer change of a prepaid stay waits for its difference, and a cheaper one is refunded', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor, { ...ONLINE, rooms: [DOUBLE] });
    await payOnline(visitor, number_booking);
    const change = (finish: string, total: number) =>
      visitor.call('POST /booking/changebooking', { number_booking, changed: { finish }, total });

    await change('2027-06-14', 4_000_000);
    const dropped = await visitor.call('POST /booking/pay', { number: number_booking });
    await visitor.call('POST /booking/dropchange', { number_booking });
    expect((await answer(visitor, dropped)).status).toBe('returned');

    expect(await change('2027-06-13', 3_000_000)).toMatchObject({ finish: '2027-06-12' });
    await expect(payAtDesk(hotel, number_booking, 400_000)).rejects.toMatchObject({ code: 'change_needs_whole_sum' });
    expect(await payOnline(visitor, number_booking)).toMatchObject({ status: 'succeeded', amount: 1_000_000 });
    expect(await read(visitor, number_booking)).toMatchObject({ finish: '2027-06-13', due: 0 });
    expect(await change('2027-06-11', 1_000_000)).toMatchObject({ paid: 1_000_000, due: 0 });
    expect(await providerBooks(hotel)).toEqual([2_000_000, 2_000_000, 1_000_000, -2_000_000, -1_000_000, -1_000_000]);
  });

  test('the wipe releases a hold only if no payment has started', async () => {
    const hotel = await open();
    const staff = await hotel.staff();
    const statusAfterWipe = async (client: Client, pays: boolean, wipe: () => Promise<unknown>) => {
      const { number_booking: number } = await book(client, ONLINE);
      if (pays) await client.call('POST /booking/pay', { number, method: 'sbp' });
      await wipe();
      return (await read(staff, number)).status;
    };
    for (const pays of [false, true]) {
      const visitor = await hotel.visitor();
      const guest = (await hotel.guest()).with({ [HEADERS.mode]: 'kiosk' });
      const statuses = [
        await statusAfterWipe(visitor, pays, () => visitor.call('GET /booking/delete-request', {})),
        await statusAfterWipe(guest, pays, () => guest.call('POST /login/logout', {})),
      ];
      expect(statuses).toEqual(pays ? ['held', 'held'] : ['expired', 'expired']);
    }
    const atHome = await hotel.guest();
    expect(await statusAfterWipe(atHome, false, () => atHome.call('POST /login/logout', {}))).toBe('held');
  });

  test('a saved card shows only its brand, needs its last four digits and locks after three tries', async () => {
    const hotel = await open({ settings: SHOPS });
    const [guest, other] = [await hotel.guest(), await hotel.guest('+79001112244')];
    const { number_booking } = await book(guest, ONLINE);
    await submitPage((await guest.call('POST /booking/pay', { number: number_booking, save_card: true })).url);
    const cards = await guest.call('GET /paycard/getcard');
    expect(cards).toEqual([
      { card_id: expect.any(Number), brand: 'Mastercard', expiry: '2035-12', added_at: hotel.now(), status: 'active' },
    ]);
    expect(JSON.stringify(await guest.call('POST /user/profile', {}))).not.toContain('4444');

    const massage = await order(guest, MASSAGE);
    const pay = { kind: 'order', number: massage.id, card_id: cards[0]!.card_id, last4: '4444' } as const;
    expect(await other.refusal('POST /paycard/paycard', pay)).toMatchObject({ status: 404 });
    expect(await other.refusal('DELETE /paycard/deletecard', pay)).toMatchObject({ status: 404 });
    expect(await (await hotel.staff()).refusal('GET /paycard/getcard')).toMatchObject({ status: 403 });
    const guesses = ['1111', '2222', '3333', '5555'].map((last4) =>
      guest.refusal('POST /paycard/paycard', { ...pay, last4 }),
    );
    const codes = (await Promise.all(guesses)).map(({ code }) => code);
    expect(codes.sort()).toEqual(['card_locked', 'card_locked', 'wrong_digits', 'wrong_digits']);
    expect(await guest.refusal('POST /paycard/paycard', pay)).toMatchObject({ code: 'card_locked' });

    const refused = await saveCard(guest, { ...CARD, number: '5555555555554600' });
    expect(await guest.call('POST /paycard/checkcard', { card_id: refused })).toMatchObject({ status: 'failed' });
    const card_id = await saveCard(guest);
    expect(await guest.call('GET /paycard/getcard')).toMatchObject([{ card_id, status: 'active' }]);
    expect(await guest.call('POST /paycard/paycard', { ...pay, card_id })).toMatchObject({
      status: 'succeeded',
      kind: 'order',
    });
    await guest.call('DELETE /paycard/deletecard', { card_id });
    expect(await guest.call('GET /paycard/getcard')).toEqual([]);
    await guest.call('POST /orders/cancel', { id: massage.id });
    expect(await providerBooks(hotel)).toEqual([1_900_000, massage.total, -massage.total]);
  });
});

test('a sum above the limit of one payment is taken in parts, and an expired card pays nothing', async () => {
  const hotel = await openHotel({ settings: withFee(0, 250_000) });
  const guest = await hotel.guest();
  const card_id = await saveCard(guest, { ...CARD, month: '6', year: '2027' });
  const { number_booking: number, total } = await book(guest, ONLINE);
  expect((await payOnline(guest, number)).amount).toBe(35_000_000);
  expect((await read(guest, number)).status).toBe('held');
  expect((await payOnline(guest, number)).amount).toBe(total - 35_000_000);
  expect((await read(guest, number)).status).toBe('confirmed');

  hotel.setTime('2027-06-30T21:00:00Z');
  expect(await guest.call('GET /paycard/getcard')).toMatchObject([{ status: 'expired' }]);
  expect(await guest.refusal('POST /paycard/paycard', { number, card_id, last4: '4444' })).toMatchObject({
    code: 'card_expired',
  });
});
