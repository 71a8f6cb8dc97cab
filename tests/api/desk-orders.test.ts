import { expect, test } from 'vitest';
import type { OrderRequest } from '@contract/api/orders';
import { HOUR_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases } from '../support/api';
import { ANNA, book, DOUBLE } from '../support/bookings';
import type { Client } from '../support/client';
import { bookingPage } from '../support/desk';
import { givePoints, pointsOf } from '../support/discounts';
import type { TestHotel } from '../support/hotel';
import { DINNER, guestInHouse, MASSAGE, order, SHOPS, TAXI } from '../support/orders';
import { payOnline, providerBooks } from '../support/payments';
import { checkIn, checkOut } from '../support/stays';

const SELLING = { settings: SHOPS, now: '2027-06-09T12:00:00Z' };
const ROOM_SERVICE: OrderRequest = { ...DINNER, delivery: 'room', payment: 'room' };

/** A booking of two rooms, 101 and 102, in the house from 10 to 12 June. Its guest has no account. */
async function familyInHouse(hotel: TestHotel) {
  const { number_booking } = await book(await hotel.visitor(), { rooms: [DOUBLE, DOUBLE] });
  await checkIn(hotel, number_booking, ['101', '102']);
  const staff = await hotel.staff();
  return { staff, number_booking, desk: bookingPage(staff, number_booking) };
}

const leftBy = async (staff: Client, number_booking: string, positions: number[]) =>
  (await staff.call('POST /desk/orders/leaving', { number_booking, positions })).map(({ id }) => id);

onBothDatabases('orders at the desk', (open) => {
  test('staff order for one room of a guest who has no account, once, and it goes on the bill', async () => {
    const { staff, number_booking, desk } = await familyInHouse(await open(SELLING));
    const request = { ...ROOM_SERVICE, number_booking, position: 1 };
    expect(await staff.call('POST /desk/orders/quote', request)).toMatchObject({
      total: 120_000,
      payments: ['room', 'hotel'],
      deliveries: ['room', 'table'],
      rooms: ['102'],
    });
    const send = () =>
      staff.send('POST /desk/orders/create', request, { [HEADERS.idempotency]: 'one key for both taps' });
    expect((await Promise.all([send(), send()])).map(({ status }) => status)).toEqual([200, 200]);

    expect((await staff.call('GET /desk/orders')).open).toMatchObject([
      { room: '102', number_booking, guest: { id: 0, name: 'Анна Примерова', phone: ANNA.phone } },
    ]);
    const { bill, history } = await desk.read();
    expect(bill.owed).toBe(4_120_000);
    expect(history.map(({ text }) => text).join()).toContain('placed for the guest');
  });

  test("a cancelled room takes its orders out of the queue and returns their money, and leaves the other room's", async () => {
    const hotel = await open(SELLING);
    const [guest, staff] = [await hotel.guest(), await hotel.staff()];
    const { number_booking } = await book(guest, { rooms: [DOUBLE, DOUBLE] });
    const orderFor = (position: number, time: string) =>
      staff.call('POST /desk/orders/create', { ...MASSAGE, date: '2027-06-11', time, number_booking, position });
    const [first, second] = [await orderFor(0, '12:00'), await orderFor(1, '15:00')];
    await payOnline(guest, first.id, 'order');
    const queued = async () => (await staff.call('GET /desk/orders')).open.map(({ id }) => id);

    await guest.call('POST /booking/cancelbooking', { number_booking, room: 1 });
    expect([await queued(), second.status]).toEqual([[first.id], 'new']);
    await guest.call('POST /booking/cancelbooking', { number_booking });
    await hotel.drain();
    expect([await queued(), await providerBooks(hotel)]).toEqual([[], [500_000, -500_000]]);
  });

  test("a member sees and can cancel the desk's order, but staff cannot spend their points", async () => {
    const hotel = await open(SELLING);
    const { guest, booking } = await guestInHouse(hotel);
    await givePoints(hotel, guest, 500);
    const staff = await hotel.staff();
    const request = { ...MASSAGE, number_booking: booking.number_booking, position: 0 };
    expect(await staff.refusal('POST /desk/orders/create', { ...request, points: 500, total: 450_000 })).toMatchObject({
      code: 'too_many_points',
    });
    const { id } = await staff.call('POST /desk/orders/create', request);
    expect(await guest.call('GET /orders/list')).toMatchObject([{ id, due: 500_000, can_pay: true }]);
    expect(await guest.call('POST /orders/cancel', { id })).toMatchObject({ status: 'cancelled' });
    expect(await pointsOf(hotel, guest)).toBe(500);
  });

  test('a guest who is awaited is met by a taxi, but has no room to charge; what does not fit the stay is refused', async () => {
    const hotel = await open(SELLING);
    const [visitor, staff] = [await hotel.visitor(), await hotel.staff()];
    const { number_booking } = await book(visitor);
    const request = { ...TAXI, direction: 'to_hotel', number_booking, position: 0 } as const;
    expect((await staff.call('POST /desk/orders/quote', request)).payments).toEqual(['hotel']);
    expect(await staff.call('POST /desk/orders/create', request)).toMatchObject({ room: null, guest_left: false });

    const refusal = (changes: object) => staff.refusal('POST /desk/orders/create', { ...request, ...changes });
    expect([
      await refusal({ payment: 'room' }),
      await refusal({ payment: 'online' }),
      await refusal({ date: '2027-06-13' }),
      await refusal({ total: 1 }),
      await refusal({ position: 1 }),
      await refusal({ number_booking: '999999' }),
    ]).toMatchObject([
      { code: 'not_checked_in', message: expect.stringContaining('checked in') },
      { code: 'payment_not_allowed' },
      { code: 'after_departure', message: expect.stringContaining('The guest leaves on 12 June') },
      { code: 'price_changed' },
      { field: 'position' },
      { status: 404 },
    ]);
    await visitor.call('POST /booking/cancelbooking', { number_booking });
    expect(await refusal({})).toMatchObject({ code: 'wrong_status' });
    expect((await staff.call('GET /desk/orders')).open).toEqual([]);
  });

  test('the desk and a guest who ask for the last spa time at once get one order', async () => {
    const hotel = await open(SELLING);
    const { staff, number_booking } = await familyInHouse(hotel);
    const guest = await hotel.guest('+79004445566');
    const timesNow = async () =>
      (await staff.call('GET /desk/orders/times', { kind: 'spa', item: 'massage', date: MASSAGE.date })).times;
    expect(await timesNow()).toContain('18:00');
    const replies = await Promise.all([
      staff.send('POST /desk/orders/create', { ...MASSAGE, number_booking, position: 0 }),
      guest.send('POST /orders/create', MASSAGE),
    ]);
    expect(replies.flatMap(({ error }) => error?.code ?? [])).toEqual(['slot_taken']);
    expect(await timesNow()).not.toContain('18:00');
  });

  test('a room that leaves is asked about its own orders, and the last room about all that are left', async () => {
    const { staff, number_booking, desk } = await familyInHouse(await open(SELLING));
    const place = (position: number, request: OrderRequest) =>
      staff.call('POST /desk/orders/create', { ...request, number_booking, position });
    const [dinner, taxi] = [await place(0, ROOM_SERVICE), await place(1, TAXI)];
    expect([await leftBy(staff, number_booking, [0]), await leftBy(staff, number_booking, [1])]).toEqual([
      [dinner.id],
      [taxi.id],
    ]);

    await desk.act('POST /desk/booking/check-out', { positions: [0], allow_unpaid: true });
    expect((await staff.call('GET /desk/orders')).open.map(({ guest_left }) => guest_left)).toEqual([true, false]);
    expect(await leftBy(staff, number_booking, [1])).toEqual([dinner.id, taxi.id]);

    await staff.call('POST /desk/orders/cancel', dinner);
    await staff.call('POST /desk/orders/finish', { ...taxi, settlement: 'room' });
    expect(await leftBy(staff, number_booking, [1])).toEqual([]);
    expect((await desk.read()).bill.charges.filter(({ voided }) => !voided)).toMatchObject([{ amount: 300_000 }]);
  });

  test('an order made before arrival is closed at check-out with all its money and points back; a later one is left', async () => {
    const hotel = await open(SELLING);
    const early = await hotel.guest();
    await givePoints(hotel, early, 500);
    const { id } = await order(early, MASSAGE, { payment: 'online', points: 500 });
    await payOnline(early, id, 'order');
    await order(early, MASSAGE, { date: '2027-06-20' });
    const { guest, booking } = await guestInHouse(hotel);
    const staff = await hotel.staff();
    const [left, ...others] = await staff.call('POST /desk/orders/leaving', { ...booking, positions: [0] });
    expect([left, others]).toMatchObject([{ id, paid: 450_000, points: 500 }, []]);

    await staff.call('POST /desk/orders/confirm', left!);
    expect(await staff.refusal('POST /desk/orders/cancel', left!)).toMatchObject({ code: 'order_changed' });
    await staff.call('POST /desk/orders/cancel', { id, version: left!.version + 1 });
    await hotel.drain();
    expect([await providerBooks(hotel), await pointsOf(hotel, guest)]).toEqual([[450_000, -450_000], 500]);
  });

  test('erasing a guest who has no account takes their words out of their orders', async () => {
    const hotel = await open(SELLING);
    const { staff, number_booking } = await familyInHouse(hotel);
    const request = { ...DINNER, comment: 'Ring twice', number_booking, position: 0 };
    const dinner = await staff.call('POST /desk/orders/create', request);
    await checkOut(hotel, number_booking, { early: true });
    expect(await staff.refusal('POST /desk/erasure', { number_booking })).toMatchObject({ code: 'open_order' });
    await staff.call('POST /desk/orders/cancel', dinner);
    await staff.call('POST /desk/erasure', { number_booking });
    const { closed } = await staff.call('GET /desk/orders');
    expect(closed).toMatchObject([{ total: 120_000 }]);
    expect(JSON.stringify(closed)).not.toMatch(/Ring twice|Анна|Примерова/);
  });

  test("a guest's change or cancellation is refused if it rests on what is no longer so", async () => {
    const hotel = await open(SELLING);
    const guest = await hotel.guest();
    const { id, version } = await order(guest, MASSAGE, { payment: 'online' });
    const change = (comment: string) => ({ ...MASSAGE, payment: 'online' as const, id, version, comment });
    await guest.call('POST /orders/change', change('From the phone'));
    expect(await guest.refusal('POST /orders/change', change('From the kiosk'))).toMatchObject({
      code: 'order_changed',
    });

    hotel.advance(16 * HOUR_MS);
    const seen = await guest.call('GET /orders/cancelterms', { id });
    await payOnline(guest, id, 'order');
    expect(await guest.refusal('POST /orders/cancel', { ...seen, id, accept_loss: true })).toMatchObject({
      code: 'terms_changed',
      details: { kept: 500_000 },
    });
  });
});
