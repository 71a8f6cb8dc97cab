import { expect, test } from 'vitest';
import { addDays } from '@contract/dates';
import { ofBooking } from '../../server/domain/folios/folios';
import { postPayment } from '../../server/domain/folios/money';
import { CLOCK } from '../../server/platform/base/actor';
import { transact } from '../../server/platform/core/transaction';
import { movePoints } from '../../server/services/points/points';
import { onBothDatabases, openHotel } from '../support/api';
import { book } from '../support/bookings';
import type { Client } from '../support/client';
import type { TestHotel } from '../support/hotel';
import { checkIn, checkOut, undoCheckOut } from '../support/stays';

/** Books, checks in and pays at the desk: in full, unless `paid` says otherwise. */
async function arrive(hotel: TestHotel, client: Client, start: string, nights: number, paid?: number) {
  const { number_booking: number, total } = await book(client, { start, finish: addDays(start, nights) });
  await checkIn(hotel, number);
  const { id } = await hotel.booking(number);
  await hotel.asStaff((tx) => postPayment(tx, ofBooking(id), { amount: paid ?? total, method: 'cash' }));
  return number;
}

async function standing(guest: Client) {
  const { points, level, guestclub } = await guest.call('GET /user/info');
  return [points, level, guestclub.status, guestclub.nights, guestclub.nights_to_next];
}

onBothDatabases('loyalty', (open) => {
  test('levels begin at 0, 5 and 15 nights, and earn 2, 3 and 5% of the money paid', async () => {
    const hotel = await open();
    const anna = await hotel.guest();
    expect(await standing(anna)).toEqual([0, 'silver', 1, 0, 5]);
    const first = await arrive(hotel, anna, '2027-06-01', 5);
    expect(await standing(anna)).toEqual([0, 'silver', 1, 0, 5]);
    await checkOut(hotel, first);
    expect(await standing(anna)).toEqual([950, 'gold', 2, 5, 10]);
    await checkOut(hotel, await arrive(hotel, anna, '2027-06-06', 10, 1_009_999));
    expect(await standing(anna)).toEqual([950 + 303, 'platinum', 3, 15, 0]);
    await checkOut(hotel, await arrive(hotel, anna, '2027-06-16', 1));
    expect(await anna.call('GET /user/points')).toMatchObject([
      { amount: 475, reason: 'earned' },
      { amount: 303 },
      { amount: 950, number_booking: first },
    ]);
  });

  test('reversing an award removes exactly what was awarded', async () => {
    const hotel = await open();
    const anna = await hotel.guest();
    await transact(hotel.ctx, CLOCK, (tx) =>
      movePoints(tx, { user_id: anna.userId, amount: 1000, reason: 'adjusted' }),
    );
    const stay = await arrive(hotel, anna, '2027-06-01', 5, 2_500_000);
    await checkOut(hotel, stay);
    expect(await standing(anna)).toEqual([1500, 'gold', 2, 5, 10]);

    hotel.ctx.hotel.loyalty.silver.earn = 4;
    await undoCheckOut(hotel, stay);
    expect(await standing(anna)).toEqual([1000, 'silver', 1, 0, 5]);
    expect((await anna.call('GET /user/points'))[0]).toMatchObject({ amount: -500, reason: 'earning_reversed' });
  });

  test('points spent before a check-out is undone are not awarded twice', async () => {
    const hotel = await open();
    const anna = await hotel.guest();
    const stay = await arrive(hotel, anna, '2027-06-01', 2);
    await checkOut(hotel, stay);
    await transact(hotel.ctx, CLOCK, (tx) => movePoints(tx, { user_id: anna.userId, amount: -300, reason: 'spent' }));
    await undoCheckOut(hotel, stay);
    expect(await standing(anna)).toEqual([0, 'silver', 1, 0, 5]);
    await checkOut(hotel, stay);
    expect(await standing(anna)).toEqual([380 - 300, 'silver', 1, 2, 3]);
  });
});

test("only nights slept and money kept count; an import earns on what is paid here; a member's booking as a visitor does", async () => {
  const hotel = await openHotel();
  const anna = await hotel.guest();
  const imported = await arrive(hotel, anna, '2027-06-01', 1, 250_000);
  const subject = ofBooking((await hotel.booking(imported)).id);
  await hotel.asStaff((tx) => postPayment(tx, subject, { amount: 700_000, method: 'imported' }));
  await hotel.ctx.db.updateTable('bookings').set({ source: 'import' }).execute();
  await checkOut(hotel, imported);
  expect(await standing(anna)).toEqual([50, 'silver', 1, 0, 5]);

  const overpaid = await arrive(hotel, await hotel.visitor(), '2027-06-02', 4, 9_000_000);
  hotel.setTime('2027-06-04T08:00:00Z');
  await checkOut(hotel, overpaid, { early: true });
  expect(await standing(anna)).toEqual([850, 'silver', 1, 2, 3]);
});

test('the programme comes from the hotel file, which must keep its levels in order', async () => {
  const hotel = await openHotel({ settings: { loyalty: { memberDiscount: 7, gold: { nights: 3 } } } });
  expect(await hotel.nobody.call('GET /loyalty/programme')).toMatchObject({
    sale: 7,
    max_sale: 20,
    levels: [
      { level: 'silver', nights: 0, earn_percent: 2 },
      { level: 'gold', nights: 3, earn_percent: 3 },
      { level: 'platinum', nights: 15, earn_percent: 5 },
    ],
  });
  await expect(hotel.start({ loyalty: { gold: { nights: 20 } } })).rejects.toThrow(/loyalty.platinum.nights/);
});
