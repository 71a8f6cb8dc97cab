import { expect, test } from 'vitest';
import type { ReceptionCall } from '@contract/api/kiosks';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import { onBothDatabases } from '../support/api';
import { ANNA, book, bookingRequest } from '../support/bookings';
import { freeOn, SAVER, tariffs } from '../support/changes';
import { bookingPage } from '../support/desk';
import { givePoints, pointsOf } from '../support/discounts';
import { DINNER, one, order, SHOPS } from '../support/orders';
import { answer, mailTo } from '../support/payments';

const SOON = { settings: SHOPS, now: '2027-06-10T12:00:00Z' };

onBothDatabases('drafts and dead ends', (open) => {
  test("a member's draft keeps its price and points at the desk, also after the wipe, and the kiosk learns the result", async () => {
    const hotel = await open();
    const [staff, account] = [await hotel.staff(), await hotel.guest()];
    const guest = account.with((await hotel.visitor()).headers);
    await givePoints(hotel, guest, 2000);
    const request = bookingRequest({ points: 2000, total: 1_700_000, draft: 'one' });
    await guest.call('POST /kiosk/call', { step: 'details', draft: { id: 'one' } });
    const [{ id }] = (await staff.call('GET /desk/calls')) as [ReceptionCall];
    await account.call('POST /login/logout', {});
    const opened = await staff.call('POST /desk/calls/answer', { id });
    expect(opened).toMatchObject({ draft_id: 'one', guest: { ...ANNA, user_id: guest.userId } });

    const asMember = { ...request, for_guest: opened.guest!.user_id };
    expect(await (await hotel.guest('+79004445566')).refusal('POST /booking/quote', asMember)).toMatchObject({
      status: 403,
    });
    expect(await (await hotel.visitor()).refusal('POST /booking/newbooking', asMember)).toMatchObject({ status: 403 });
    const { number_booking } = await staff.call('POST /booking/newbooking', asMember);
    expect(await pointsOf(hotel, guest)).toBe(0);
    expect(await guest.call('GET /kiosk/call')).toMatchObject({
      status: 'booked',
      booking: { number_booking, total: 1_700_000 },
    });
    expect(await staff.call('GET /desk/calls')).toEqual([]);

    // The points go back to the account that they came from, even after the phone is corrected.
    await bookingPage(staff, number_booking).act('POST /desk/booking/contact', { phone: '+79007778899' });
    await staff.call('POST /booking/cancelbooking', { number_booking });
    expect(await pointsOf(hotel, guest)).toBe(2000);
  });

  test('two desks and the guest who all confirm one draft make one booking', async () => {
    const hotel = await open();
    const clients = [await hotel.staff(), await hotel.staff('reception', 'ivan'), await hotel.visitor()];
    const replies = await Promise.all(
      clients.map((client, index) =>
        client.send('POST /booking/newbooking', bookingRequest({ draft: 'one', wishes: String(index) })),
      ),
    );
    const made = await hotel.ctx.db.selectFrom('bookings').select('number').execute();
    expect(made).toHaveLength(1);
    const refusal = { code: 'already_booked', details: { number_booking: made[0]!.number } };
    expect(replies.flatMap(({ error }) => error ?? [])).toMatchObject([refusal, refusal]);
  });

  test('a call stays open when someone else is booked, and ends in silence when its guest books alone', async () => {
    const hotel = await open();
    const [staff, guest] = [await hotel.staff(), await hotel.visitor()];
    await guest.call('POST /kiosk/call', { step: 'details', draft: { id: 'one' } });
    await book(staff, { draft: 'another' });
    expect(await guest.call('GET /kiosk/call')).toEqual({ status: 'waiting' });
    await book(guest, { draft: 'one' });
    expect(await guest.call('GET /kiosk/call')).toEqual({ status: 'closed' });
  });

  test('the desk follows a draft that it has opened, and its guest hears of the booking even after withdrawing the call', async () => {
    const hotel = await open();
    const [staff, guest] = [await hotel.staff(), await hotel.visitor()];
    await guest.call('POST /kiosk/call', { step: 'details', draft: { id: 'one' } });
    const [{ id }] = (await staff.call('GET /desk/calls')) as [ReceptionCall];
    await staff.call('POST /desk/calls/answer', { id });
    const onKiosk = () => staff.call('GET /desk/calls/draft', { draft_id: 'one' });
    await guest.call('PUT /kiosk/call', { step: 'details', draft: { id: 'one', wishes: 'A cot' } });
    expect(await onKiosk()).toEqual({ draft: { id: 'one', wishes: 'A cot' }, guest: null });

    await guest.call('DELETE /kiosk/call');
    expect(await onKiosk()).toBeNull();
    const { number_booking } = await book(staff, { draft: 'one' });
    expect(await guest.call('GET /kiosk/call')).toMatchObject({ status: 'booked', booking: { number_booking } });
  });

  test('paying at the hotel instead is asked about again once cancelling is no longer free', async () => {
    const hotel = await open({ now: '2027-06-09T20:58:00Z' });
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor, { payment: 'online' });
    const seen = async () => ({
      ...(await visitor.call('POST /payment/due', { number: number_booking })),
      number_booking,
    });
    const free = await seen();
    hotel.advance(2 * MINUTE_MS);
    expect(await visitor.refusal('POST /booking/payathotel', free)).toMatchObject({ code: 'terms_changed' });
    const costly = await seen();
    expect([free.cancellation_cost, costly.cancellation_cost]).toEqual([0, 1_000_000]);
    expect(await visitor.call('POST /booking/payathotel', costly)).toMatchObject({ status: 'confirmed' });
  });

  test('a hold is confirmed to be paid at the hotel instead, if its tariff and the caps allow', async () => {
    const hotel = await open({ settings: { tariffs, unpaidBookings: { perPhone: 1, percentOfRooms: 100 } } });
    const visitor = await hotel.visitor();
    const hold = async (changes = {}) => ({
      number_booking: (await book(visitor, { payment: 'online', ...changes })).number_booking,
    });
    const [first, second, prepaid] = [await hold(), await hold(), await hold({ rooms: [SAVER] })];
    const isOffered = async ({ number_booking: number }: typeof first) =>
      (await visitor.call('POST /payment/due', { number })).can_pay_at_hotel;
    expect([await isOffered(first), await isOffered(prepaid)]).toEqual([true, false]);

    await answer(visitor, await visitor.call('POST /booking/pay', { number: first.number_booking }), 'decline');
    expect(await visitor.call('POST /booking/payathotel', first)).toMatchObject({
      status: 'confirmed',
      payment: 'hotel',
      hold_until: null,
      due: 2_000_000,
    });
    expect(await visitor.refusal('POST /booking/payathotel', second)).toMatchObject({ code: 'unpaid_cap' });
    expect(await visitor.refusal('POST /booking/payathotel', prepaid)).toMatchObject({ code: 'payment_not_allowed' });
    hotel.advance(HOUR_MS);
    expect(await visitor.refusal('POST /booking/payathotel', second)).toMatchObject({ code: 'wrong_status' });
    expect(await mailTo(hotel)).toMatchObject([{ subject: expect.stringContaining('confirmed') }]);
    expect(await freeOn(hotel, 10)).toBe(2);
  });

  test('a comment is added to a dinner that is due too soon to be ordered, and the kitchen is alerted', async () => {
    const hotel = await open(SOON);
    const { id } = await order(await hotel.guest(), DINNER);
    hotel.setTime('2027-06-10T14:20:00Z');
    const [guest, staff] = [await hotel.guest(), await hotel.staff()];
    await staff.call('POST /desk/orders/stoplist', { kind: 'food', id: 'borscht', available: false });
    const before = await staff.call('GET /desk/orders/count');
    expect((await guest.call('GET /orders/times', { kind: 'food', order: id })).times[0]).toBe('18:00');
    await guest.call('POST /orders/change', { ...DINNER, id, comment: 'NUT ALLERGY' });
    expect((await staff.call('GET /desk/orders')).open).toMatchObject([
      { comment: 'NUT ALLERGY', time: '18:00', is_changed: true },
    ]);
    const after = await staff.call('GET /desk/orders/count');
    expect(after.news).toBeGreaterThan(before.news);
    expect(after).toEqual({ count: 1, news: 2, waiting: [{ id, kind: 'food', version: 2 }] });

    const more = { ...DINNER, id, items: [...DINNER.items, ...one('broth')], total: 165_000 };
    expect(await guest.refusal('POST /orders/change', more)).toMatchObject({ code: 'too_soon' });
  });
});
