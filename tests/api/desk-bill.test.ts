import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/api';
import { book } from '../support/bookings';
import { bookingPage } from '../support/desk';
import { payOnline } from '../support/payments';

const ARRIVAL_DAY = { now: '2027-06-10T12:00:00Z' };

onBothDatabases('the bill at the desk', (open) => {
  test('a charge is added, paid, voided and handed back, each with its reason', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const page = bookingPage(await hotel.staff(), (await book(await hotel.visitor())).number_booking);
    const minibar = { title: 'Minibar', amount: 45_050, reason: 'Two waters' };
    for (const wrong of [{ reason: ' ' }, { amount: 0 }, { amount: -5 }, { amount: 1.5 }, { title: '' }]) {
      expect(await page.refusal('POST /desk/bill/charge', { ...minibar, ...wrong })).toMatchObject({
        status: 400,
        field: Object.keys(wrong)[0],
      });
    }
    const { bill } = await page.act('POST /desk/bill/charge', minibar);
    expect(bill).toMatchObject({
      owed: 2_045_050,
      charges: [{ title: 'Minibar', staff: 'reception', can_void: true }],
    });
    expect(await page.refusal('POST /desk/bill/payment', { amount: 2_045_051, method: 'cash' })).toMatchObject({
      code: 'more_than_due',
    });
    await page.act('POST /desk/bill/payment', { amount: 2_045_050, method: 'cash' });

    const mistake = { charge_id: bill.charges[0]!.id, reason: 'Wrong room' };
    const voided = await page.act('POST /desk/bill/void', mistake);
    expect(voided.bill).toMatchObject({ balance: -45_050, charges: [{ voided: true, can_void: false }] });
    expect(voided.history[0]).toMatchObject({ text: 'Charge voided: ₽450.50', reason: 'Wrong room' });
    expect(await page.refusal('POST /desk/bill/void', mistake)).toMatchObject({ code: 'already_voided' });
    expect(await page.refusal('POST /desk/bill/void', { ...mistake, charge_id: 999 })).toMatchObject({ status: 404 });
    expect(await page.refusal('POST /desk/bill/refund', { amount: 45_051, method: 'cash' })).toMatchObject({
      code: 'more_than_excess',
    });
    expect((await page.act('POST /desk/bill/refund', { amount: 45_050, method: 'cash' })).bill.balance).toBe(0);
  });

  test('a waived penalty goes back to the card that paid it', async () => {
    const hotel = await open(ARRIVAL_DAY);
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor, { payment: 'online' });
    await payOnline(visitor, number_booking);
    hotel.setTime('2027-06-11T09:00:00Z');
    const page = bookingPage(await hotel.staff(), number_booking);
    expect((await page.act('POST /desk/booking/no-show')).bill).toMatchObject({ penalty: 1_000_000, paid: 1_000_000 });

    const reason = 'The flight was cancelled';
    expect(await page.refusal('POST /desk/bill/waive', { amount: 1_000_001, reason })).toMatchObject({
      field: 'amount',
    });
    expect((await page.act('POST /desk/bill/waive', { amount: 400_000, reason })).bill).toMatchObject({
      paid: 600_000,
      balance: 0,
    });
    expect((await page.act('POST /desk/bill/waive', { reason })).bill).toMatchObject({ penalty: 0, paid: 0 });
    expect(await page.refusal('POST /desk/bill/waive', { reason })).toMatchObject({ code: 'no_penalty' });
  });

  test("the takings follow the hotel's day, by method and by member of staff", async () => {
    const hotel = await open({ now: '2027-06-09T20:59:00Z' });
    const { number_booking } = await book(await hotel.visitor());
    const pay = async (login: string, amount: number, method: 'cash' | 'terminal') =>
      bookingPage(await hotel.staff('reception', login), number_booking).act('POST /desk/bill/payment', {
        amount,
        method,
      });
    await pay('olga', 100_000, 'cash');
    hotel.setTime('2027-06-09T21:00:00Z');
    await pay('olga', 200_000, 'cash');
    await pay('ivan', 300_001, 'cash');
    await pay('ivan', 900_000, 'terminal');
    const olga = await hotel.staff('reception', 'olga');
    await olga.call('POST /booking/cancelbooking', { number_booking });
    await bookingPage(olga, number_booking).act('POST /desk/bill/refund', { amount: 50_000, method: 'cash' });

    expect(await olga.call('GET /desk/takings', { day: '2027-06-09' })).toMatchObject({ net: 100_000 });
    expect(await olga.call('GET /desk/takings', { day: '2027-06-10' })).toMatchObject({
      taken: 1_400_001,
      returned: 50_000,
      by_method: [
        { method: 'cash', net: 450_001 },
        { method: 'terminal', net: 900_000 },
      ],
      by_staff: [
        { staff: 'olga', method: 'cash', taken: 200_000, returned: 50_000 },
        { staff: 'ivan', method: 'cash', net: 300_001 },
        { staff: 'ivan', method: 'terminal', net: 900_000 },
      ],
    });
    for (const day of ['2027-02-30', '2027-06-11', '1000-01-01']) {
      expect(await olga.refusal('GET /desk/takings', { day })).toMatchObject({ status: 400, field: 'day' });
    }
  });
});
