import { expect, test } from 'vitest';
import type { OrderRequest } from '@contract/api/orders';
import { ofOrder } from '../../server/domain/folios/folios';
import { onBothDatabases } from '../support/api';
import type { Client } from '../support/client';
import { givePoints } from '../support/discounts';
import type { TestHotel } from '../support/hotel';
import { DINNER, guestInHouse, MASSAGE, one, order, SHOPS, TAXI } from '../support/orders';
import { answer, moneyOn, payOnline, providerBooks } from '../support/payments';
import { checkOut } from '../support/stays';

const DAY_BEFORE = { settings: SHOPS, now: '2027-06-09T12:00:00+03:00' };
const ONLINE: OrderRequest = { ...MASSAGE, payment: 'online' };

const pointsOf = async (guest: Client) => (await guest.call('GET /user/info')).points;

async function ledgerOf(hotel: TestHotel, id: number) {
  return (await moneyOn(hotel, ofOrder(id))).map(({ amount }) => amount);
}

/** A massage at 18:00 on 10 June, for 600 points and 4,400 roubles. */
async function prepaidMassage(hotel: TestHotel) {
  const guest = await hotel.guest();
  await givePoints(hotel, guest, 2000);
  const { id, guaranteed } = await order(guest, ONLINE, { points: 600 });
  expect(guaranteed).toBe(false);
  await payOnline(guest, String(id), 'order');
  return { guest, id };
}

onBothDatabases('the money of orders', (open) => {
  test('cancelling exactly 12 hours ahead returns the money and the points, once', async () => {
    const hotel = await open(DAY_BEFORE);
    const { guest, id } = await prepaidMassage(hotel);
    expect(await guest.call('GET /orders/order', { id })).toMatchObject({ guaranteed: true, due: 0, can_pay: false });
    expect(await pointsOf(guest)).toBe(1400);

    hotel.setTime('2027-06-10T06:00:00+03:00');
    const cancel = () => guest.call('POST /orders/cancel', { id });
    for (const cancelled of [...(await Promise.all([cancel(), cancel()])), await cancel()]) {
      expect(cancelled).toMatchObject({ status: 'cancelled', kept: 0, kept_points: 0, refunded: 440_000 });
    }
    expect(await providerBooks(hotel)).toEqual([440_000, -440_000]);
    expect([await ledgerOf(hotel, id), await pointsOf(guest)]).toEqual([[440_000, -440_000], 2000]);
  });

  test('under 12 hours the prepayment is kept, but only once the guest has been told', async () => {
    const hotel = await open(DAY_BEFORE);
    const { guest, id } = await prepaidMassage(hotel);
    const unpaid = await order(guest, TAXI);
    hotel.setTime('2027-06-10T06:00:01+03:00');
    const loss = { late: true, hours: 12, kept: 440_000, kept_points: 600, refund: 0, returned_points: 0 };
    expect(await guest.call('GET /orders/cancelterms', { id })).toEqual(loss);
    expect(await guest.refusal('POST /orders/cancel', { id })).toMatchObject({
      code: 'prepayment_kept',
      details: loss,
    });

    // Neither a cheaper treatment nor a later date gets round the rule.
    const cheaper = { ...ONLINE, id, items: one('sauna'), points: 600, total: 240_000 };
    expect(await guest.refusal('POST /orders/change', cheaper)).toMatchObject({ code: 'prepayment_kept' });
    await guest.call('POST /orders/change', { ...ONLINE, id, date: '2027-06-20', points: 600, total: 440_000 });
    expect(await guest.call('POST /orders/cancel', { id, accept_loss: true })).toMatchObject({
      status: 'cancelled',
      kept: 440_000,
      kept_points: 600,
      due: 0,
    });
    expect([await ledgerOf(hotel, id), await pointsOf(guest)]).toEqual([[440_000], 1400]);
    expect(await guest.call('POST /orders/cancel', { id: unpaid.id })).toMatchObject({ kept: 0, due: 0, refunded: 0 });
  });

  test('a change asks for the difference or returns it, and goes back to the hotel', async () => {
    const hotel = await open(DAY_BEFORE);
    const { guest, id } = await prepaidMassage(hotel);
    const staff = await hotel.staff();
    await staff.call('POST /desk/orders/confirm', { id, version: 1 });
    const dearer = { ...ONLINE, id, items: one('stones'), time: '18:30', points: 1400, total: 560_000 };
    expect(await guest.refusal('POST /orders/change', { ...dearer, points: 1401 })).toMatchObject({
      details: { max_points: 1400 },
    });
    expect(await guest.call('POST /orders/change', dearer)).toMatchObject({
      status: 'new',
      minutes: 90,
      due: 120_000,
      guaranteed: false,
    });
    expect(await pointsOf(guest)).toBe(600);

    const cheaper = { ...ONLINE, id, items: one('sauna'), total: 300_000 };
    expect(await guest.call('POST /orders/change', cheaper)).toMatchObject({ paid: 300_000, guaranteed: true });
    expect([await ledgerOf(hotel, id), await pointsOf(guest)]).toEqual([[440_000, -140_000], 2000]);

    const before = await guest.call('GET /orders/order', { id });
    expect(await guest.refusal('POST /orders/change', { ...cheaper, time: '03:00' })).toMatchObject({ code: 'closed' });
    expect(await guest.refusal('POST /orders/change', { ...TAXI, id })).toMatchObject({ field: 'kind' });
    expect(await guest.call('GET /orders/order', { id })).toEqual(before);
  });

  test('declining returns everything however late, and staff act only on what they have seen', async () => {
    const hotel = await open(DAY_BEFORE);
    const { guest, id } = await prepaidMassage(hotel);
    await guest.call('POST /orders/change', { ...ONLINE, id, time: '17:00', points: 600, total: 440_000 });
    hotel.setTime('2027-06-10T16:00:00+03:00');
    const staff = await hotel.staff();
    const waiting = async () => (await staff.call('GET /desk/orders/count')).count;
    expect(await staff.refusal('POST /desk/orders/confirm', { id, version: 1 })).toMatchObject({
      code: 'order_changed',
    });
    expect(await waiting()).toBe(1);
    const { version } = await staff.call('POST /desk/orders/confirm', { id, version: 2 });
    expect([await waiting(), (await guest.call('GET /orders/order', { id })).status]).toEqual([0, 'confirmed']);

    const decline = { id, version, reason: 'The therapist is ill' };
    expect(await staff.refusal('POST /desk/orders/decline', { ...decline, reason: ' ' })).toMatchObject({
      status: 400,
    });
    await staff.call('POST /desk/orders/decline', decline);
    expect(await guest.call('GET /orders/order', { id })).toMatchObject({
      status: 'declined',
      decline_reason: decline.reason,
      can_cancel: false,
    });
    expect([await ledgerOf(hotel, id), await pointsOf(guest)]).toEqual([[440_000, -440_000], 2000]);
    for (const action of ['confirm', 'decline', 'finish']) {
      expect(await staff.refusal(`POST /desk/orders/${action}`, decline)).toMatchObject({ code: 'wrong_status' });
      expect(await guest.refusal(`POST /desk/orders/${action}`, decline)).toMatchObject({ status: 403 });
    }
    expect(await staff.call('GET /desk/orders')).toMatchObject({ open: [], closed: [{ id }] });
    expect((await staff.call('GET /desk/log', {})).lines.reverse()).toMatchObject([
      { staff: 'reception', user_id: guest.userId, text: expect.stringContaining('order 1: confirmed') },
      { text: expect.stringContaining('order 1: declined'), reason: decline.reason },
    ]);
  });

  test('a room charge follows its order onto the running bill, which the guest pays', async () => {
    const hotel = await open(DAY_BEFORE);
    expect(await (await hotel.guest()).call('GET /orders/stays')).toEqual([]);
    const { guest, booking, door } = await guestInHouse(hotel);
    const stay = async () => (await guest.call('GET /orders/stays'))[0]!;
    const toRoom: OrderRequest = { ...DINNER, delivery: 'room', payment: 'room' };
    const { id, room, guaranteed } = await order(guest, toRoom);
    const massage = await order(guest, MASSAGE, { payment: 'room', date: '2027-06-11' });
    expect([room, guaranteed]).toEqual([door, true]);
    expect(await guest.refusal('POST /orders/create', { ...toRoom, room: '103' })).toMatchObject({ field: 'room' });
    expect(await guest.refusal('POST /orders/create', { ...toRoom, date: '2027-06-13' })).toMatchObject({
      code: 'after_departure',
    });

    await guest.call('POST /orders/change', { ...toRoom, id, items: one('bisque'), total: 150_000 });
    expect(await stay()).toMatchObject({
      rooms: [{ door }],
      finish: '2027-06-12',
      orders: [{ id }],
      bill: {
        charges: [
          { title: 'Massage, order 2', amount: 500_000 },
          { title: 'Restaurant, order 1', amount: 150_000 },
        ],
        due: booking.total + 650_000,
      },
      can_pay: true,
    });

    await payOnline(guest, booking.number_booking);
    await guest.call('POST /orders/cancel', { id: massage.id });
    expect(await stay()).toMatchObject({
      bill: { charges: [{ amount: 150_000 }], paid: booking.total + 150_000, due: 0 },
      can_pay: false,
    });

    await checkOut(hotel, booking.number_booking, { early: true });
    expect(await guest.refusal('POST /orders/create', toRoom)).toMatchObject({ code: 'not_checked_in' });
    expect((await (await hotel.staff()).call('GET /desk/orders')).open).toMatchObject([{ id, guest_left: true }]);
  });

  test('an unpaid order is finished only with its money accounted for', async () => {
    const hotel = await open(DAY_BEFORE);
    const { guest } = await guestInHouse(hotel);
    const [dinner, taxi, ignored] = [await order(guest, DINNER), await order(guest, TAXI), await order(guest, ONLINE)];
    await payOnline(guest, String(ignored.id), 'order');
    await (await hotel.staff()).call('POST /desk/orders/confirm', dinner);
    hotel.setTime('2027-06-10T18:00:00+03:00');
    const staff = await hotel.staff();
    expect(await guest.refusal('POST /orders/cancel', dinner)).toMatchObject({ code: 'too_late' });
    expect(await guest.call('POST /orders/cancel', ignored)).toMatchObject({ kept: 0, refunded: 500_000 });

    const finish = 'POST /desk/orders/finish';
    expect(await staff.refusal(finish, taxi)).toMatchObject({ code: 'unpaid_order', details: { due: 300_000 } });
    expect(await staff.call(finish, { ...taxi, settlement: 'room' })).toMatchObject({ status: 'done', due: 0 });
    expect(await staff.call(finish, { ...dinner, version: 2, settlement: 'cash' })).toMatchObject({ paid: 120_000 });
    expect((await guest.call('GET /orders/stays'))[0]?.bill.charges).toMatchObject([{ amount: 300_000 }]);
    expect(await moneyOn(hotel, ofOrder(dinner.id))).toMatchObject([
      { method: 'cash', actor_id: staff.userId, folio: { booking_id: null } },
    ]);
  });

  test('money that arrives for a cancelled order goes back', async () => {
    const hotel = await open(DAY_BEFORE);
    const guest = await hotel.guest();
    const { id } = await order(guest, ONLINE);
    const toPay = { kind: 'order', number: String(id) } as const;
    const stranger = await hotel.guest('+79004445566');
    expect(await stranger.refusal('POST /booking/pay', toPay)).toMatchObject({ status: 404 });
    const payment = await guest.call('POST /booking/pay', toPay);
    await guest.call('POST /orders/cancel', { id });
    await answer(guest, payment);
    expect(await providerBooks(hotel)).toEqual([500_000, -500_000]);
    expect(await guest.call('GET /orders/order', { id })).toMatchObject({ status: 'cancelled', paid: 0 });
  });

  test('an order follows a guest to another room, and a charge that staff voided is not voided twice', async () => {
    const hotel = await open(DAY_BEFORE);
    const { guest, booking } = await guestInHouse(hotel);
    const staff = await hotel.staff();
    const { id } = await order(guest, DINNER, { delivery: 'room', payment: 'room' });
    const seen = async () => {
      const { number_booking, version } = await staff.call('POST /booking/mybooking', booking);
      return { number_booking, version };
    };
    await staff.call('POST /desk/booking/move', { ...(await seen()), position: 0, door: '103' });
    expect((await staff.call('GET /desk/orders')).open).toMatchObject([{ room: '103' }]);

    const [charge] = (await staff.call('GET /desk/booking', await seen())).bill.charges;
    await staff.call('POST /desk/bill/void', { ...(await seen()), charge_id: charge!.id, reason: 'On the house' });
    await guest.call('POST /orders/cancel', { id });
    expect(await guest.call('GET /orders/stays')).toMatchObject([{ bill: { charges: [], owed: booking.total } }]);
  });

  test('a guest downloads their orders, and erasure blanks their words but keeps the sums', async () => {
    const hotel = await open(DAY_BEFORE);
    const [guest, admin] = [await hotel.guest(), await hotel.staff('admin')];
    const taxi = await order(guest, TAXI, { place: 'town', address: 'Lake St, 5', comment: 'Ring twice' });
    const dinner = await order(guest, DINNER);
    expect(JSON.stringify(await guest.call('GET /user/data'))).toContain('Ring twice');
    const erase = { user_id: guest.userId };
    expect(await admin.refusal('POST /desk/erasure', erase)).toMatchObject({ code: 'open_order' });

    await guest.call('POST /orders/cancel', dinner);
    await admin.call('POST /desk/orders/decline', { ...taxi, reason: 'Lake St is closed' });
    await admin.call('POST /desk/erasure', erase);
    const { closed } = await admin.call('GET /desk/orders');
    expect(closed.map(({ total }) => total)).toEqual([120_000, 80_000]);
    expect(JSON.stringify(closed)).not.toMatch(/Lake St|Ring twice|Анна/);
  });
});
