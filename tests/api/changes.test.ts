import { expect, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases } from '../support/api';
import { book, DOUBLE, SINGLE } from '../support/bookings';
import { ARRIVAL_DAY, dearer, freeOn, prepay } from '../support/changes';
import { givePoints, pointsOf } from '../support/discounts';
import { answer, payOnline, providerBooks } from '../support/payments';

onBothDatabases('changing a booking', (open) => {
  test('unchanged nights keep their price, and the rooms move with the dates', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor);
    await hotel.start(dearer);

    const changed = { start: '2027-06-11', finish: '2027-06-14' };
    const quote = await visitor.call('POST /booking/mypricebooking', { number_booking, ...changed });
    expect(quote).toMatchObject({ difference: 1_400_000, to_pay: 3_400_000, refund: 0, penalty: 0, prepay: false });
    expect(quote.price.lines.map((line) => line.total)).toEqual([1_000_000, 1_200_000, 1_200_000]);
    expect(
      await visitor.refusal('POST /booking/changebooking', { number_booking, changed, total: 3_000_000 }),
    ).toMatchObject({ code: 'price_changed' });

    const booking = await visitor.call('POST /booking/changebooking', { number_booking, changed, total: 3_400_000 });
    expect(booking).toMatchObject({ ...quote.price, status: 'confirmed', due: 3_400_000 });
    expect(booking.rooms[0]?.terms.free_until).toBe(Date.parse('2027-06-11T00:00:00+03:00'));
    expect([await freeOn(hotel, 10), await freeOn(hotel, 13), await freeOn(hotel, 14)]).toEqual([3, 2, 3]);
  });

  test('a change is held to the same checks as a booking, and a refusal leaves all as it was', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const before = await book(visitor);
    const { number_booking } = before;
    await book(await hotel.visitor(), { rooms: [SINGLE] });
    const mistakes: [object, number, string][] = [
      [{ changed: { rooms: [{ ...SINGLE, adults: 2, position: 0 }] } }, 400, 'too_many_guests'],
      [{ changed: { rooms: [{ ...SINGLE, position: 0 }] } }, 409, 'sold_out'],
      [{ changed: { rooms: [{ ...DOUBLE, position: 1 }] } }, 400, 'unknown_room'],
      [{ changed: { rooms: [{ ...DOUBLE, category: 'palace' }] } }, 400, 'unknown_category'],
      [{ changed: { start: '2027-05-20' } }, 400, 'date_past'],
      [{ changed: { finish: '2027-06-10' } }, 400, 'dates_reversed'],
      [{ changed: { finish: '2999-01-01' } }, 400, 'stay_too_long'],
      [{ changed: { extras: [{ id: 'yacht', quantity: 1 }] } }, 400, 'invalid'],
      [{ deleted: [0] }, 400, 'invalid'],
      [{ deleted: [4] }, 400, 'unknown_room'],
      [{ changed: { finish: '2027-06-13' }, waive_penalty: true }, 403, 'forbidden'],
    ];
    for (const [change, status, code] of mistakes) {
      expect(await visitor.refusal('POST /booking/changebooking', { number_booking, ...change })).toMatchObject({
        status,
        code,
      });
    }
    for (const call of ['mypricebooking', 'changebooking', 'dropchange', 'cancelpolice', 'handoff']) {
      expect(await (await hotel.visitor()).refusal(`POST /booking/${call}`, { number_booking })).toMatchObject({
        status: 404,
      });
    }
    expect(
      await visitor.call('POST /booking/changebooking', {
        number_booking,
        changed: { rooms: [{ ...DOUBLE, position: 0 }] },
      }),
    ).toEqual(before);
    expect(await freeOn(hotel, 10)).toBe(2);
  });

  test('a prepaid stay changes up once the difference is paid, and down with a refund', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const own = await prepay(visitor, { rooms: [SINGLE] });

    expect(
      await visitor.call('POST /booking/changebooking', {
        ...own,
        changed: { start: '2027-06-11', finish: '2027-06-14' },
      }),
    ).toMatchObject({
      start: '2027-06-10',
      total: 1_200_000,
      can_pay: true,
      pending_change: { amount: 600_000, hold_until: hotel.now() + 30 * MINUTE_MS, price: { total: 1_800_000 } },
    });
    expect([await freeOn(hotel, 10, 'single'), await freeOn(hotel, 13, 'single')]).toEqual([0, 0]);

    await payOnline(visitor, own.number_booking);
    expect(await visitor.call('POST /booking/mybooking', own)).toMatchObject({
      nights: 3,
      paid: 1_800_000,
      due: 0,
      pending_change: null,
    });
    expect([await freeOn(hotel, 10, 'single'), await freeOn(hotel, 13, 'single')]).toEqual([1, 0]);

    const shorter = { finish: '2027-06-12' };
    expect(await visitor.call('POST /booking/mypricebooking', { ...own, ...shorter })).toMatchObject({
      refund: 1_200_000,
      prepay: false,
    });
    expect(await visitor.call('POST /booking/changebooking', { ...own, changed: shorter })).toMatchObject({
      total: 600_000,
      paid: 600_000,
    });
    expect((await providerBooks(hotel)).reduce((all, amount) => all + amount)).toBe(600_000);
  });

  test('an unpaid change lapses; late money retakes its nights if they are free, and otherwise goes back', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const own = await prepay(visitor, { rooms: [SINGLE] });
    const startPayingTooSlowly = async (finish: string) => {
      await visitor.call('POST /booking/changebooking', { ...own, changed: { finish } });
      const payment = await visitor.call('POST /booking/pay', { number: own.number_booking });
      hotel.advance(30 * MINUTE_MS);
      expect(await visitor.call('POST /booking/mybooking', own)).toMatchObject({
        status: 'confirmed',
        pending_change: null,
        can_pay: false,
      });
      return payment;
    };

    await answer(visitor, await startPayingTooSlowly('2027-06-13'));
    expect(await visitor.call('POST /booking/mybooking', own)).toMatchObject({ finish: '2027-06-13', paid: 1_800_000 });

    const late = await startPayingTooSlowly('2027-06-14');
    await book(await hotel.visitor(), { start: '2027-06-13', finish: '2027-06-14', rooms: [SINGLE] });
    await answer(visitor, late);
    expect(await visitor.call('POST /booking/mybooking', own)).toMatchObject({ finish: '2027-06-13', paid: 1_800_000 });
    expect(await providerBooks(hotel)).toEqual([1_200_000, 600_000, 600_000, -600_000]);
  });

  test('two changes that want the last room: one gets it', async () => {
    const visitor = await (await open()).visitor();
    const bookings = [await book(visitor), await book(visitor)];
    const changed = { rooms: [{ ...SINGLE, position: 0 }] };
    const replies = await Promise.all(
      bookings.map(({ number_booking }) => visitor.send('POST /booking/changebooking', { number_booking, changed })),
    );
    expect(replies.flatMap((reply) => reply.error?.message ?? [])).toEqual([
      'No rooms are available for these dates, so the booking cannot be changed',
    ]);
  });

  test('two people at the desk cannot overwrite each other, and a resend adds no second room', async () => {
    const hotel = await open();
    const { number_booking, version } = await book(await hotel.visitor());
    const [first, second] = [await hotel.staff('reception'), await hotel.staff('admin')];
    const replies = await Promise.all([
      first.send('POST /booking/changebooking', { number_booking, version, changed: { finish: '2027-06-13' } }),
      second.send('POST /booking/changebooking', { number_booking, version, changed: { finish: '2027-06-14' } }),
    ]);
    expect(replies.flatMap((reply) => reply.error?.code ?? [])).toEqual(['stale_version']);
    expect(await first.refusal('POST /booking/cancelbooking', { number_booking, version })).toMatchObject({
      code: 'stale_version',
    });

    const addRoom = () =>
      first.call(
        'POST /booking/changebooking',
        { number_booking, changed: { rooms: [DOUBLE] } },
        { [HEADERS.idempotency]: 'add' },
      );
    await addRoom();
    expect((await addRoom()).rooms).toHaveLength(2);
  });

  test('one room of two is cancelled with its own penalty, refund and points', async () => {
    const hotel = await open();
    const guest = await hotel.guest();
    await givePoints(hotel, guest, 1000);
    const own = await prepay(guest, { rooms: [DOUBLE, SINGLE], points: 800 });
    const single = (await guest.call('POST /booking/mybooking', own)).rooms[1];
    const request = { ...own, room: 0 };
    expect(await guest.call('POST /booking/cancelpolice', request)).toMatchObject({
      penalty: 0,
      refund: 1_850_000,
      free_until: Date.parse(ARRIVAL_DAY),
    });

    hotel.setTime(ARRIVAL_DAY);
    expect(await guest.refusal('POST /booking/cancelbooking', { ...request, penalty: 0 })).toMatchObject({
      code: 'penalty_changed',
    });
    expect(await guest.call('POST /booking/cancelpolice', request)).toEqual({
      penalty: 925_000,
      paid: 2_960_000,
      refund: 925_000,
      to_pay: 0,
      points_returned: 500,
      promo_lost_reason: null,
      free_until: null,
      remaining_total: 1_110_000,
    });
    expect(await guest.call('POST /booking/cancelbooking', { ...request, penalty: 925_000 })).toMatchObject({
      status: 'confirmed',
      rooms: [{ position: 1, total: single?.total }],
      penalty: 925_000,
      due: 0,
    });
    expect([await pointsOf(hotel, guest), await freeOn(hotel, 10), await providerBooks(hotel)]).toEqual([
      700,
      3,
      [2_960_000, -925_000],
    ]);
    expect(await guest.refusal('POST /booking/cancelbooking', request)).toMatchObject({ code: 'unknown_room' });
    expect(await guest.call('POST /booking/cancelbooking', { ...own, room: 1 })).toMatchObject({
      status: 'cancelled',
      penalty: 1_480_000,
    });
  });
});
