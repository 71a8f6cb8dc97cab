import { expect, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases } from '../support/api';
import { book, bookingRequest, DOUBLE, SINGLE } from '../support/bookings';
import type { Client } from '../support/client';
import { bookingPage } from '../support/desk';
import { pointsOf } from '../support/discounts';
import { guestInHouse, MASSAGE, order, SHOPS, TAXI } from '../support/orders';
import { mailTo, payOnline } from '../support/payments';

const STAY = { start: '2027-06-10', finish: '2027-06-12' };

onBothDatabases('a quote promises what saving does', (open) => {
  test('a booking or a change that was free to cancel when it was shown is asked about again once it is not', async () => {
    const hotel = await open({ now: '2027-06-09T20:58:00Z' });
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor, { start: '2027-06-20', finish: '2027-06-22' });
    const { cancellation_cost } = await visitor.call('POST /booking/quote', bookingRequest());
    const moved = await visitor.call('POST /booking/mypricebooking', { number_booking, ...STAY });
    expect([cancellation_cost, moved.price.cancellation_cost]).toEqual([0, 0]);

    hotel.advance(2 * MINUTE_MS);
    const askedAgain = { status: 409, code: 'terms_changed', message: expect.stringContaining('₽10,000') };
    expect(await visitor.refusal('POST /booking/newbooking', bookingRequest({ cancellation_cost }))).toMatchObject(
      askedAgain,
    );
    expect(
      await visitor.refusal('POST /booking/changebooking', { number_booking, changed: STAY, cancellation_cost }),
    ).toMatchObject(askedAgain);
    expect(await book(visitor, { cancellation_cost: 1_000_000 })).toMatchObject({ status: 'confirmed' });
  });

  test('a prepaid order is asked about again once its free cancellation has ended', async () => {
    const hotel = await open({ settings: SHOPS, now: '2027-06-10T02:59:00Z' });
    const guest = await hotel.guest();
    const request = { ...MASSAGE, payment: 'online' } as const;
    expect(await guest.call('POST /orders/quote', request)).toMatchObject({ late: false });
    hotel.advance(2 * MINUTE_MS);
    expect(await guest.refusal('POST /orders/create', { ...request, late: false })).toMatchObject({
      code: 'terms_changed',
    });
    expect(await guest.call('POST /orders/quote', request)).toMatchObject({ late: true });
    expect(await guest.call('POST /orders/create', { ...request, late: true })).toMatchObject({ status: 'new' });
  });

  test('a cheaper ride in place of a prepaid one that is due soon is refused by the quote too', async () => {
    const hotel = await open({ settings: SHOPS, now: '2027-06-10T09:00:00Z' });
    const guest = await hotel.guest();
    const { id } = await order(guest, TAXI, { payment: 'online' });
    await payOnline(guest, id, 'order');
    const cheaper = { ...TAXI, place: 'town', address: 'Main Street', payment: 'online', total: 80_000 };
    const saving = await guest.refusal('POST /orders/change', { ...cheaper, id });
    expect(saving.code).toBe('prepayment_kept');
    expect(await guest.refusal('POST /orders/quote', { ...cheaper, order: id })).toEqual(saving);
  });

  test("the room's bill is not offered for a day after the departure", async () => {
    const hotel = await open({ settings: SHOPS });
    const { guest } = await guestInHouse(hotel);
    const waysOn = async (date: string) => (await guest.call('POST /orders/quote', { ...MASSAGE, date })).payments;
    expect([await waysOn('2027-06-12'), await waysOn('2027-06-13')]).toEqual([
      ['room', 'online', 'hotel'],
      ['online', 'hotel'],
    ]);
  });

  test('a stay that is sold out, or past the cap on unpaid rooms, is not promised', async () => {
    const hotel = await open({ settings: { unpaidBookings: { percentOfRooms: 50 } } });
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor, { rooms: [SINGLE] });
    expect((await visitor.call('POST /booking/quote', { ...STAY, rooms: [SINGLE] })).refusal).toMatchObject({
      code: 'sold_out',
    });
    expect((await visitor.call('POST /booking/quote', { ...STAY, rooms: [DOUBLE] })).refusal).toBeNull();
    const rooms = [DOUBLE, DOUBLE];
    const saving = await visitor.refusal('POST /booking/changebooking', { number_booking, changed: { rooms } });
    expect(saving.code).toBe('unpaid_cap');
    expect(await visitor.refusal('POST /booking/mypricebooking', { number_booking, rooms })).toEqual(saving);
  });

  test('a change that loses its promo code says why', async () => {
    const hotel = await open({ settings: { promoCodes: [{ code: 'LONG', percent: 60, minNights: 2 }] } });
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor, { promo: 'LONG' });
    expect(await visitor.call('POST /booking/mypricebooking', { number_booking, finish: '2027-06-11' })).toMatchObject({
      difference: 200_000,
      promo_lost_reason: 'This code is for stays of 2 nights or more',
    });
  });

  test("a change's calendar prices the booking's own rooms, and its own nights are free for it", async () => {
    const hotel = await open();
    const [visitor, admin] = [await hotel.visitor(), await hotel.staff('admin')];
    const { number_booking } = await book(visitor, { rooms: [{ ...DOUBLE, adults: 1 }] });
    await book(await hotel.visitor(), { finish: '2027-06-11', rooms: [DOUBLE, DOUBLE] });
    await book(await hotel.visitor(), { start: '2027-06-13', finish: '2027-06-14', rooms: [DOUBLE, DOUBLE, DOUBLE] });
    await admin.call('POST /desk/rates', {
      categories: ['double'],
      from: '2027-06-10',
      to: '2027-06-13',
      price: 1_200_000,
    });
    const asked = { number_booking, start: '2027-06-10', finish: '2027-06-14' };
    const prices = async (rooms: object[]) =>
      ((await visitor.send('POST /booking/changecalendar', { ...asked, rooms })).data as { price: number }[]).map(
        ({ price }) => price,
      );
    expect(await prices([{ ...DOUBLE, adults: 1, position: 0 }])).toEqual([1_000_000, 1_000_000, 1_200_000, null]);
    expect(await prices([{ ...DOUBLE, adults: 1, position: 0 }, DOUBLE])).toEqual([null, 2_200_000, 2_400_000, null]);
    expect(
      await (await hotel.visitor()).refusal('POST /booking/changecalendar', { ...asked, rooms: [DOUBLE] }),
    ).toMatchObject({ status: 404 });
  });

  test('an offer is given the nearest free dates that suit it', async () => {
    const promoCodes = [
      { code: 'LONG', percent: 20, minNights: 5 },
      { code: 'AUTUMN', percent: 10, stayFrom: '10-01', stayTo: '10-31', categories: ['single'] },
      { code: 'OLD', percent: 10, minNights: 2, to: '2027-01-01' },
    ];
    const hotel = await open({ settings: { promoCodes } });
    await book(await hotel.visitor(), { start: '2027-10-01', finish: '2027-10-03', rooms: [SINGLE] });
    const ask = (promo: string) =>
      hotel.nobody.call('POST /booking/promo-dates', {
        promo,
        start: '2027-06-01',
        finish: '2027-06-02',
        rooms: [{ adults: 1 }],
      });
    expect(await ask('LONG')).toMatchObject({
      applied: false,
      suitable: { start: '2027-06-01', finish: '2027-06-06' },
    });
    expect(await ask('AUTUMN')).toMatchObject({
      categories: ['single'],
      suitable: { start: '2027-10-03', finish: '2027-10-04' },
    });
    expect(await ask('OLD')).toMatchObject({ message: 'This promo code has expired', suitable: null });
  });

  test.each([
    ['00:30', '2027-06-09T21:30:00Z', '2027-06-09'],
    ['22:45', '2027-06-10T19:45:00Z', '2027-06-10'],
  ])('a walk-in at %s arrives now, and is sold no early check-in', async (_time, now, start) => {
    const hotel = await open({
      now,
      settings: { extras: [{ id: 'early-check-in', name: 'Early check-in', price: 2000 }] },
    });
    const visitor = await hotel.visitor();
    const extras = [{ id: 'early-check-in', quantity: 1 }];
    expect(await visitor.refusal('POST /booking/quote', bookingRequest({ start, extras }))).toMatchObject({
      code: 'check_in_has_come',
    });
    expect(await book(visitor, { start })).toMatchObject({ walk_in: true });
    expect((await mailTo(hotel))[0]?.text).toMatch(/Check-in: .*2027, now/);
    expect(await book(visitor, { start: '2027-06-11', extras })).toMatchObject({ walk_in: false });
  });

  test('a command that is sent again after a lost reply acts once, and answers as if it were the first', async () => {
    const hotel = await open({ settings: SHOPS });
    const [guest, staff] = [await hotel.guest(), await hotel.staff()];
    const { number_booking } = await book(guest, { rooms: [DOUBLE, DOUBLE] });
    const desk = bookingPage(staff, number_booking);
    async function twice(client: Client, name: string, input: object) {
      const send = () => client.send(name, input, { [HEADERS.idempotency]: 'the same key for every command' });
      const [first, second] = await Promise.all([send(), send()]);
      expect([name, first.error, second.error, (await send()).error]).toEqual([name, undefined, undefined, undefined]);
    }
    await twice(guest, 'POST /booking/cancelbooking', { ...(await desk.seen()), room: 1 });
    await twice(staff, 'POST /desk/bill/charge', {
      ...(await desk.seen()),
      title: 'Minibar',
      amount: 50_000,
      reason: 'Water',
    });
    await twice(staff, 'POST /desk/bill/payment', { ...(await desk.seen()), amount: 100_000, method: 'cash' });
    await twice(staff, 'POST /desk/bill/payment', { ...(await desk.seen()), amount: 100_000, method: 'cash' });
    await twice(staff, 'POST /desk/booking/note', { number_booking, text: 'Quiet' });
    expect(await desk.read()).toMatchObject({ bill: { owed: 1_950_000, paid: 200_000 }, notes: [{ text: 'Quiet' }] });

    const { id, version } = await order(guest, MASSAGE);
    await twice(staff, 'POST /desk/orders/finish', { id, version, settlement: 'cash' });
    const page = await staff.call('GET /desk/guest', { user_id: guest.userId });
    await twice(staff, 'POST /desk/guest/points', {
      user_id: guest.userId,
      version: page.version,
      amount: 300,
      reason: 'Sorry',
    });
    expect(await pointsOf(hotel, guest)).toBe(300);
  });
});
