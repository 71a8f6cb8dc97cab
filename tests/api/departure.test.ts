import { expect, test } from 'vitest';
import type { StayAccess } from '@contract/api/arrival';
import { HEADERS } from '@contract/protocol';
import { takeDeposit } from '../../server/domain/bookings/deposits';
import { grantStay } from '../../server/domain/bookings/stay-access';
import { lockBooking } from '../../server/domain/bookings/stored';
import { billOf } from '../../server/domain/folios/bill';
import { ofBooking } from '../../server/domain/folios/folios';
import { postPayment } from '../../server/domain/folios/money';
import { makeOwnChange, weighOwnChange } from '../../server/domain/stays/own-changes';
import { guestActor } from '../../server/platform/base/actor';
import { transact } from '../../server/platform/core/transaction';
import { findVisitor } from '../../server/services/identity/visitors';
import { onBothDatabases, openHotel } from '../support/api';
import { book, DOUBLE } from '../support/bookings';
import { bookingPage, sell } from '../support/desk';
import type { TestHotel } from '../support/hotel';
import { guestInHouse, order, SHOPS, TAXI } from '../support/orders';
import { answer, COMPANY, mailTo, payAtDesk, payOnline, SELLER } from '../support/payments';
import { checkIn, undoCheckOut } from '../support/stays';

const LAST_MORNING = '2027-06-12T10:00:00+03:00';

/** A visitor who has got this far with one room. */
async function visitorWith(hotel: TestHotel, number: string, access: StayAccess, position = 0) {
  const visitor = await hotel.visitor();
  const { stays } = await hotel.booking(number);
  const id = await findVisitor(hotel.ctx, visitor.headers[HEADERS.visitor]!);
  await grantStay(hotel.ctx, id!, stays[position]!.id, access);
  return visitor;
}

async function balances(hotel: TestHotel, number: string) {
  const { folios } = await billOf(hotel.ctx, ofBooking((await hotel.booking(number)).id));
  return Object.fromEntries(folios.map(({ payer, balance }) => [payer, balance]));
}

function openRequests({ ctx }: TestHotel) {
  return ctx.db.selectFrom('stay_requests').select(['reason', 'waiting_since']).where('status', '=', 'open').execute();
}

onBothDatabases('self check-out', (open) => {
  test('number, surname and door open the bill on the last day; the guest pays, leaves once, rates and gets the PDF', async () => {
    const hotel = await open();
    const { number_booking } = await book(await hotel.guest());
    await checkIn(hotel, number_booking);
    const room = { number_booking, position: 0 };
    const leaving = { ...room, unused_nights: 0 };
    const tooSoon = await visitorWith(hotel, number_booking, 'door');
    expect(await tooSoon.call('POST /departure/view', room)).toMatchObject({ due: 1_900_000, opened: null });
    expect((await tooSoon.refusal('POST /departure/leave', { ...room, unused_nights: 2 })).code).toBe('proof_needed');

    hotel.setTime(LAST_MORNING);
    const [kiosk, stranger] = [await hotel.visitor(), await hotel.visitor()];
    await stranger.call('POST /arrival/find', { number: number_booking, surname: 'Примерова' });
    for (const call of ['leave', 'bill', 'bill/pdf', 'bill/mail', 'bill/handoff', 'offers', 'rate'])
      expect((await stranger.refusal(`POST /departure/${call}`, leaving)).code, call).toBe('proof_needed');
    expect((await kiosk.refusal('POST /departure/view', room)).status).toBe(404);

    await kiosk.call('POST /arrival/find', { number: number_booking, surname: 'Примерова', door: '101' });
    const view = await kiosk.call('POST /departure/view', room);
    expect(view).toMatchObject({ can_pay: true, opened: { door: '101', bill: { total: 1_900_000 } } });
    expect(JSON.stringify(view)).not.toMatch(/anna@|9001112233/);
    expect((await kiosk.refusal('POST /departure/offers', room)).code).toBe('proof_needed');
    expect((await kiosk.refusal('POST /departure/leave', leaving)).code).toBe('unpaid_bill');

    await payOnline(kiosk, number_booking);
    const both = await Promise.all([1, 2].map(() => kiosk.call('POST /departure/leave', leaving)));
    for (const left of both) expect(left).toMatchObject({ status: 'checked_out', opened: { points: 380 } });
    const { db } = hotel.ctx;
    expect(await db.selectFrom('audit').select('id').where('action', '=', 'stay.checked_out').execute()).toHaveLength(
      1,
    );
    expect(await db.selectFrom('rooms').select('state').where('door', '=', '101').execute()).toEqual([
      { state: 'dirty' },
    ]);
    expect(await openRequests(hotel)).toEqual([{ reason: 'payment', waiting_since: null }]);

    await kiosk.call('POST /departure/rate', { ...room, reception: 'excellent' });
    await kiosk.call('POST /departure/rate', { ...room, reception: 'bad' });
    expect((await (await hotel.staff()).call('GET /desk/feedback', {})).entries).toMatchObject([
      { ratings: [{ rating: 'excellent' }], stay: { number_booking, door: '101', buyer: 'Анна Примерова' } },
    ]);

    await kiosk.call('POST /departure/bill/mail', room);
    await kiosk.call('POST /departure/bill/mail', { ...room, email: 'books@example.com' });
    for (const to of ['anna@example.com', 'books@example.com'])
      expect(JSON.stringify(await mailTo(hotel, to))).toContain(`Bill for booking ${number_booking}`);

    const phone = await hotel.visitor();
    const code = { scope: 'booking' as const, ...(await kiosk.call('POST /departure/bill/handoff', room)) };
    const atKiosk = kiosk.with({ [HEADERS.mode]: 'kiosk' });
    expect((await atKiosk.refusal('POST /departure/bill/pdf', room)).code).toBe('not_at_kiosk');
    expect(atob((await phone.call('POST /departure/bill/take', code)).pdf.content)).toMatch(/^%PDF/);
    expect((await phone.refusal('POST /departure/bill/take', code)).status).toBe(404);
    expect((await phone.refusal('POST /departure/view', room)).status).toBe(404);
  });

  test("more nights and a late check-out go on the guest's own folio, behind the same door, and once", async () => {
    const hotel = await open({ settings: SELLER });
    const { number_booking } = await book(await hotel.visitor(), { payment: 'invoice', company: COMPANY });
    await checkIn(hotel, number_booking);
    const next = await sell(await hotel.staff(), { start: '2027-06-15', finish: '2027-06-16' });
    await next.act('POST /desk/booking/assign', { position: 0, door: '101' });
    const guest = await visitorWith(hotel, number_booking, 'proven');
    const room = { number_booking, position: 0 };

    const offers = await guest.call('POST /departure/offers', room);
    expect(offers.nights.map(({ finish }) => finish)).toEqual(['2027-06-13', '2027-06-14', '2027-06-15']);
    const taken = await guest.refusal('POST /departure/extend', { ...room, finish: '2027-06-16', price: 4_000_000 });
    expect(taken.code).toBe('sold_out');
    expect(taken.message).not.toContain(next.number_booking);
    const night = { ...room, finish: '2027-06-13', price: 1_000_000 };
    expect((await guest.refusal('POST /departure/extend', { ...night, price: 1 })).code).toBe('price_changed');

    await guest.call('POST /departure/extend', { ...room, ...offers.late[0]! });
    expect(await balances(hotel, number_booking)).toEqual({ company: 2_000_000, guest: 500_000 });
    const unusedLate = async () => (await guest.call('POST /departure/view', room)).opened?.unused_late;
    expect(await unusedLate()).toEqual({ time: '14:00', amount: 500_000 });
    const again = { [HEADERS.idempotency]: 'once' };
    await Promise.all([1, 2].map(() => guest.call('POST /departure/extend', { ...night, price: 500_000 }, again)));
    expect(await balances(hotel, number_booking)).toEqual({ company: 2_000_000, guest: 1_000_000 });
    expect(await bookingPage(await hotel.staff(), number_booking).doors()).toEqual(['101 10–13']);
    expect(await unusedLate()).toBeUndefined();

    const closed = { categories: ['double'], from: '2027-06-14', to: '2027-06-14', closed: true };
    await (await hotel.staff('admin')).call('POST /desk/rates', closed);
    expect((await guest.call('POST /departure/offers', room)).nights).toEqual([
      { finish: '2027-06-14', price: 1_000_000 },
    ]);

    await answer(guest, await guest.call('POST /booking/pay', { number: number_booking, own_share: true }));
    await hotel.drain();
    expect((await guest.refusal('POST /departure/leave', { ...room, unused_nights: 2 })).code).toBe('terms_changed');
    expect(await guest.call('POST /departure/leave', { ...room, unused_nights: 3 })).toMatchObject({
      status: 'checked_out',
      opened: { unused: { nights: 3, amount: 1_000_000 }, bill: { total: 1_000_000, other_payers: ['company'] } },
    });
    expect(await balances(hotel, number_booking)).toEqual({ company: 2_000_000, guest: 0 });
  });
});

test("a group leaves room by room, sees only its own lines, and is not held by another room's debt", async () => {
  const hotel = await openHotel();
  const { number_booking, total } = await book(await hotel.visitor(), { rooms: [DOUBLE, DOUBLE] });
  const { id } = await hotel.booking(number_booking);
  await checkIn(hotel, number_booking);
  const [first, second] = [0, 1].map((position) => ({ number_booking, position, unused_nights: 0 }));
  hotel.setTime(LAST_MORNING);
  const [anna, boris] = [
    await visitorWith(hotel, number_booking, 'door'),
    await visitorWith(hotel, number_booking, 'door', 1),
  ];
  await payAtDesk(hotel, number_booking, total / 2);
  expect(await anna.call('POST /departure/view', first)).toMatchObject({ due: total / 2, is_due_shared: true });
  await payAtDesk(hotel, number_booking, total / 2);
  const page = bookingPage(await hotel.staff(), number_booking);
  await page.act('POST /desk/bill/charge', { title: 'Minibar', amount: 70_000, position: 1, reason: 'Used' });
  await hotel.asStaff(async (tx) => takeDeposit(tx, await lockBooking(tx, id), { amount: 300_000, method: 'cash' }, 0));

  expect((await anna.refusal('POST /departure/bill', second)).code).toBe('unknown_room');
  const left = await anna.call('POST /departure/leave', first);
  expect(left.opened).toMatchObject({
    bill: { scope: 'room', total: total / 2 },
    loose_ends: [{ kind: 'deposit', amount: 300_000 }, { kind: 'key' }],
  });
  expect(JSON.stringify(left)).not.toContain('Minibar');
  expect(await openRequests(hotel)).toEqual([{ reason: 'payment', waiting_since: hotel.now() }]);
  expect((await hotel.booking(number_booking)).status).toBe('checked_in');
  expect(await boris.refusal('POST /departure/leave', second)).toMatchObject({ details: { balance: 70_000 } });

  const { token } = await anna.call('POST /departure/bill/handoff', first);
  expect((await hotel.nobody.refusal('POST /departure/bill/take', { scope: 'booking', token })).status).toBe(404);
});

test('what was sold keeps its price, whatever the hotel would sell now; the old calls still refuse', async () => {
  const parking = { id: 'parking', name: 'Parking', price: 500, per: 'night' };
  const hotel = await openHotel({ settings: { extras: [parking] } });
  const extras = [{ id: 'parking', quantity: 1 }];
  const { number_booking, total } = await book(await hotel.guest(), { rooms: [DOUBLE, DOUBLE], extras });
  await hotel.start({
    extras: [parking],
    meals: [{ id: 'breakfast', name: 'Breakfast', price: 900 }],
    tariffs: [{ id: 'standard', name: 'Standard', meal: 'breakfast' }],
    categories: [{ id: 'double', rooms: ['101', '102', '103'], adults: 1, price: 20000 }],
  });
  hotel.setTime('2027-06-10T11:00:00+03:00');
  await bookingPage(await hotel.staff(), number_booking).act('POST /desk/booking/check-in', {
    positions: [0],
    doors: ['101'],
  });

  const [booking, actor] = [await hotel.booking(number_booking), guestActor(null)];
  const early = { position: 1, early: { time: '11:00' } };
  const { sale, price } = await weighOwnChange(hotel.ctx, actor, booking, early);
  expect([price, sale.total]).toEqual([475_000, total + 475_000]);
  await transact(hotel.ctx, actor, (tx) => makeOwnChange(tx, booking, early, sale.total));
  expect((await hotel.booking(number_booking)).stays[1]?.check_in).toBe('11:00');

  const anna = await hotel.guest();
  const room = { number_booking, position: 0 };
  const [offer] = (await anna.call('POST /departure/offers', room)).nights;
  expect(offer).toEqual({ finish: '2027-06-13', price: 1_900_000 + 47_500 });
  await anna.call('POST /departure/extend', { ...room, ...offer! });
  expect(await balances(hotel, number_booking)).toEqual({ guest: sale.total + offer!.price });
  const change = { number_booking, changed: { finish: '2027-06-14' } };
  expect((await anna.refusal('POST /booking/changebooking', change)).code).toBe('wrong_status');
});

test('an overpayment, an open order and an overstay do not stop a check-out, and call reception until it is undone', async () => {
  const hotel = await openHotel({ settings: SHOPS });
  const { guest, booking } = await guestInHouse(hotel);
  const { number_booking, total } = booking;
  await order(guest, TAXI, { date: '2027-06-12' });
  const subject = ofBooking((await hotel.booking(number_booking)).id);
  await hotel.asStaff((tx) => postPayment(tx, subject, { amount: total + 50_000, method: 'cash' }));
  hotel.setTime('2027-06-14T09:00:00+03:00');
  const anna = await visitorWith(hotel, number_booking, 'proven');
  const room = { number_booking, position: 0 };
  const { late, nights } = await anna.call('POST /departure/offers', room);
  expect([late, nights[0]]).toEqual([[], { finish: '2027-06-14', price: total }]);

  const { opened } = await anna.call('POST /departure/leave', { ...room, unused_nights: 0 });
  expect(opened?.loose_ends).toMatchObject([
    { kind: 'refund', amount: 50_000 },
    { kind: 'orders' },
    { kind: 'overstay' },
    { kind: 'key' },
  ]);
  expect(await openRequests(hotel)).toEqual([{ reason: 'payment', waiting_since: hotel.now() }]);

  await undoCheckOut(hotel, number_booking);
  expect(await openRequests(hotel)).toEqual([]);
});
