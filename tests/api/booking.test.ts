import { expect, test } from 'vitest';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases } from '../support/api';
import { ANNA, book, bookingRequest, DOUBLE, SINGLE } from '../support/bookings';

onBothDatabases('booking', (open) => {
  test('a visitor books, finds the booking and cancels it free', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const search = { start: '2027-06-10', finish: '2027-06-12', rooms: [{ adults: 2 }] };
    const free = async () => (await visitor.call('POST /booking/available', search)).rooms[0]?.offers[0]?.free;

    const { number_booking, status, total } = await visitor.call('POST /booking/newbooking', bookingRequest());
    expect([status, total, await free()]).toEqual(['confirmed', 2_000_000, 2]);
    expect(await visitor.call('POST /booking/mybooking', { number_booking })).toMatchObject({ guest: ANNA, nights: 2 });
    expect(await visitor.call('GET /booking/list')).toMatchObject([{ number_booking }]);

    const cancelled = await visitor.call('POST /booking/cancelbooking', { number_booking });
    expect([cancelled.status, cancelled.penalty, await free()]).toEqual(['cancelled', 0, 3]);
  });

  test('a number alone opens nothing', async () => {
    const hotel = await open();
    const { number_booking } = await book(await hotel.visitor());
    for (const stranger of [hotel.nobody, await hotel.visitor(), await hotel.guest(ANNA.phone)]) {
      for (const call of ['POST /booking/mybooking', 'POST /booking/cancelbooking']) {
        expect(await stranger.refusal(call, { number_booking })).toMatchObject({ status: 404 });
      }
    }
    const staff = await hotel.staff();
    expect(await staff.call('POST /booking/mybooking', { number_booking })).toMatchObject({ status: 'confirmed' });
  });

  test('an ended visit no longer opens its booking', async () => {
    const visitor = await (await open()).visitor();
    const { number_booking } = await book(visitor);
    await visitor.call('GET /booking/delete-request', { token_request: visitor.headers[HEADERS.visitor] });
    expect(await visitor.refusal('POST /booking/mybooking', { number_booking })).toMatchObject({ status: 404 });
  });

  test('a double tap and a resend book once', async () => {
    const visitor = (await (await open()).visitor()).with({ [HEADERS.idempotency]: 'one-tap' });
    const confirm = () => visitor.call('POST /booking/newbooking', bookingRequest());
    const replies = [...(await Promise.all([confirm(), confirm()])), await confirm()];
    expect(new Set(replies.map((reply) => reply.number_booking)).size).toBe(1);
    expect(await visitor.call('GET /booking/list')).toHaveLength(1);
    expect(await visitor.refusal('POST /booking/newbooking', bookingRequest({ wishes: 'other' }))).toMatchObject({
      status: 409,
      code: 'idempotency_key_reused',
    });
  });

  test('several rooms are booked together or not at all', async () => {
    const visitor = await (await open()).visitor();
    const tooMany = bookingRequest({ rooms: [DOUBLE, SINGLE, SINGLE], total: 4_400_000 });
    expect(await visitor.refusal('POST /booking/newbooking', tooMany)).toMatchObject({ status: 409, code: 'sold_out' });
    expect(await book(visitor, { rooms: [DOUBLE, DOUBLE, DOUBLE, SINGLE] })).toMatchObject({ total: 7_200_000 });
  });

  test('bad input is refused by field, and nothing is stored', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const mistakes: [object, number, string, string][] = [
      [{ finish: '2027-06-09' }, 400, 'dates_reversed', 'finish'],
      [{ start: '2027-05-30' }, 400, 'date_past', 'start'],
      [{ start: '2028-02-30' }, 400, 'invalid', 'start'],
      [{ finish: '2027-09-09' }, 400, 'stay_too_long', 'finish'],
      [{ start: '2030-06-10', finish: '2030-06-12' }, 400, 'date_too_far', 'start'],
      [{ rooms: [] }, 400, 'invalid', 'rooms'],
      [{ rooms: [{ ...DOUBLE, adults: 0 }] }, 400, 'invalid', 'rooms[0].adults'],
      [{ rooms: [{ ...DOUBLE, adults: 4 }] }, 400, 'too_many_guests', 'rooms[0].adults'],
      [{ rooms: [{ ...DOUBLE, category: 'palace' }] }, 400, 'unknown_category', 'rooms[0].category'],
      [{ rooms: [{ ...DOUBLE, tariff: 'free' }] }, 400, 'unknown_tariff', 'rooms[0].tariff'],
      [{ guest: { ...ANNA, phone: '+7900' } }, 400, 'invalid', 'guest.phone'],
      [{ guest: { ...ANNA, email: 'anna@' } }, 400, 'invalid', 'guest.email'],
      [{ guest: { ...ANNA, name: '<b>' } }, 400, 'invalid', 'guest.name'],
      [{ wishes: 'a\0b' }, 400, 'invalid', 'wishes'],
      [{ consent: false }, 400, 'invalid', 'consent'],
      [{ total: 1_999_999 }, 409, 'price_changed', 'total'],
    ];
    for (const [changes, status, code, field] of mistakes) {
      const refusal = await visitor.refusal('POST /booking/newbooking', { ...bookingRequest(), ...changes });
      expect(refusal).toMatchObject({ status, code, field, message: expect.stringContaining(field) });
    }
    const broken = await fetch(`${hotel.url}/api/booking/newbooking`, {
      method: 'POST',
      headers: { ...visitor.headers, 'content-type': 'application/json' },
      body: '{"start":',
    });
    expect([broken.status, await broken.json()]).toMatchObject([400, { error: { code: 'broken_json' } }]);
    for (const table of ['bookings', 'room_claims', 'consents', 'idempotency_keys'] as const) {
      expect(await hotel.ctx.db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
  });
});
