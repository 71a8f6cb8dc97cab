import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '@contract/dates';
import { billOf } from '../../server/domain/folios/bill';
import { postEntries, readLedger } from '../../server/domain/folios/entries';
import { foliosOf, guestFolio, ofBooking } from '../../server/domain/folios/folios';
import { refundExcess } from '../../server/domain/payments/refunds';
import { importBookings } from '../../server/features/transfer/import';
import { fromJson } from '../../server/platform/db/tables';
import { onBothDatabases } from '../support/api';
import { book } from '../support/bookings';
import { prepay } from '../support/changes';
import { bookingPage } from '../support/desk';
import type { TestHotel } from '../support/hotel';
import { MASSAGE, order, SHOPS } from '../support/orders';
import { COMPANY, mailTo, payOnline, providerBooks } from '../support/payments';
import { checkIn } from '../support/stays';
import { openShop } from '../support/yookassa';

const INVOICED = { payment: 'invoice', company: COMPANY } as const;
const MINIBAR = { title: 'Minibar', amount: 300_000, reason: 'Water' };

/** A company's 20,000, and its guest in the house with a minibar of 3,000. */
async function companyGuest(hotel: TestHotel) {
  const { number_booking: number } = await book(await hotel.visitor(), INVOICED);
  await checkIn(hotel, number);
  const staff = await hotel.staff();
  const page = bookingPage(staff, number);
  const { bill } = await page.act('POST /desk/bill/charge', MINIBAR);
  return {
    number,
    staff,
    page,
    minibar: { charge_id: bill.charges[0]!.id, reason: 'Not theirs' },
    invoice: () => staff.call('POST /payment/invoice', { number }),
    balances: async () => (await page.read()).bill.folios.map(({ balance }) => balance),
  };
}

onBothDatabases('folios', (open) => {
  test('a refund that was refused and sent again counts once, on the order and in the takings', async () => {
    const { hotel, shop } = await openShop(open, { settings: SHOPS });
    const [guest, staff] = [await hotel.guest(), await hotel.staff()];
    const { id } = await order(guest, MASSAGE, { payment: 'online' });
    const payment = await guest.call('POST /booking/pay', { number: id, kind: 'order' });
    shop.settle(shop.paymentFor(payment));
    await guest.call('POST /payment/check', payment);
    shop.refundStatus = 'canceled';
    await guest.call('POST /orders/cancel', { id });
    await hotel.drain();
    const takings = (day = '2027-06-01') => staff.call('GET /desk/takings', { day });
    expect(await guest.call('GET /orders/order', { id })).toMatchObject({
      paid: 500_000,
      refunded: 0,
      refund_due: 500_000,
    });
    expect(await takings()).toMatchObject({ taken: 500_000, returned: 0 });

    shop.refundStatus = 'succeeded';
    const [alert] = await staff.call('GET /desk/money/alerts');
    await staff.call('POST /desk/money/resolve', { kind: 'refund_failed', id: alert!.id });
    await hotel.drain();
    expect(await guest.call('GET /orders/order', { id })).toMatchObject({ paid: 0, refunded: 500_000, refund_due: 0 });
    expect(await takings()).toMatchObject({
      taken: 500_000,
      returned: 500_000,
      entries: [{ amount: 500_000 }, { amount: -500_000 }],
    });
    expect(shop.held()).toBe(0);
  });

  test("a refund that is refused the next day lowers that day's refunds, and is no new money", async () => {
    const { hotel, shop } = await openShop(open);
    const guest = await hotel.guest();
    const { number_booking } = await book(guest, { payment: 'online' });
    const payment = await guest.call('POST /booking/pay', { number: number_booking });
    shop.settle(shop.paymentFor(payment));
    await guest.call('POST /payment/check', payment);
    shop.refundStatus = 'pending';
    await guest.call('POST /booking/cancelbooking', { number_booking });
    await hotel.drain();
    hotel.advance(DAY_MS);
    shop.refunds[0]!.status = 'canceled';
    await hotel.drain();
    const staff = await hotel.staff();
    expect(await staff.call('GET /desk/takings', { day: '2027-06-01' })).toMatchObject({
      taken: 1_900_000,
      returned: 1_900_000,
    });
    expect(await staff.call('GET /desk/takings', { day: '2027-06-02' })).toMatchObject({
      taken: 0,
      returned: -1_900_000,
      net: 1_900_000,
    });
  });

  test("the guest's cash for the minibar leaves the company's invoice as it is", async () => {
    const { page, invoice, balances } = await companyGuest(await open());
    await page.act('POST /desk/bill/payment', { amount: 300_000, method: 'cash' });
    expect(await invoice()).toMatchObject({ total: 2_000_000, due: 2_000_000 });
    await page.act('POST /desk/bill/payment', { amount: 2_000_000, method: 'transfer' });
    expect([await invoice(), await balances()]).toMatchObject([{ status: 'paid' }, [0, 0]]);
  });

  test("a transfer is the company's first, other money the guest's first, and a named payer's is theirs alone", async () => {
    const { staff, page, balances } = await companyGuest(await open());
    await page.act('POST /desk/bill/payment', { amount: 100_000, method: 'transfer' });
    expect(await balances()).toEqual([300_000, 1_900_000]);
    await page.act('POST /desk/bill/payment', { amount: 100_000, method: 'cash', payer: 'company' });
    expect(await balances()).toEqual([300_000, 1_800_000]);
    expect(
      await page.refusal('POST /desk/bill/payment', { amount: 300_001, method: 'cash', payer: 'guest' }),
    ).toMatchObject({ code: 'more_than_due' });
    expect(await page.refusal('POST /desk/bill/payment', { amount: 1, method: 'cash', payer: 'site' })).toMatchObject({
      field: 'payer',
    });

    const { bill } = await page.act('POST /desk/bill/payment', { amount: 500_000, method: 'terminal' });
    expect(await balances()).toEqual([0, 1_600_000]);
    const whole = [{ amount: 100_000 }, { amount: 100_000 }, { amount: 500_000 }];
    expect([bill.payments, (await staff.call('GET /desk/takings', { day: '2027-06-10' })).entries]).toMatchObject([
      whole,
      whole,
    ]);
  });

  test("one payer's overpayment is returned to them, and never pays the other's debt", async () => {
    const hotel = await open();
    const { number, staff, page, minibar, balances } = await companyGuest(hotel);
    await page.act('POST /desk/bill/payment', { amount: 300_000, method: 'cash' });
    const { booking } = await page.act('POST /desk/bill/void', minibar);
    expect(booking).toMatchObject({ due: 2_000_000, refund_due: 300_000 });
    expect(await staff.call('GET /desk/money/alerts')).toMatchObject([
      { kind: 'invoice_overdue', amount: 2_000_000 },
      { kind: 'return_at_desk', number_booking: number, amount: 300_000 },
    ]);
    await page.act('POST /desk/bill/refund', { amount: 300_000, method: 'cash' });
    expect(await balances()).toEqual([0, 2_000_000]);
  });

  test("what a company has overpaid never goes to the guest's card", async () => {
    const hotel = await open();
    const { number, staff, page, balances } = await companyGuest(hotel);
    await page.act('POST /desk/bill/payment', { amount: 2_000_000, method: 'transfer' });
    await payOnline(staff, number);
    await page.setDeparture('2027-06-11');
    expect([await providerBooks(hotel), await balances()]).toEqual([[300_000], [0, -1_000_000]]);
  });

  test('an edit of the taxes changes nothing that was sold or invoiced, and applies to what is sold after it', async () => {
    const before = { taxes: { vat: { lodging: 0, services: 5 }, touristTax: { percent: 2 } }, ...SHOPS };
    const hotel = await open({ settings: before });
    const guest = await hotel.guest();
    const { number_booking, legal } = await book(guest, INVOICED);
    const massage = await order(guest, MASSAGE, { payment: 'online' });
    const invoice = await guest.call('POST /payment/invoice', { number: number_booking });
    expect(legal.taxes).toEqual(['Lodging: VAT at 0%', 'Includes tourist tax: ₽372.54']);

    await hotel.start({ ...before, taxes: { vat: { lodging: 22, services: 22 } } });
    expect((await guest.call('POST /booking/mybooking', { number_booking })).legal).toEqual(legal);
    expect(await guest.call('POST /payment/invoice', { number: number_booking })).toEqual(invoice);
    await payOnline(guest, number_booking);
    await payOnline(guest, massage.id, 'order');
    const attempts = await hotel.ctx.db.selectFrom('payment_attempts').select('request').orderBy('id').execute();
    expect(attempts.map(({ request }) => fromJson(request).receipt!.items.map((item) => item.vatPercent))).toEqual([
      [0],
      [5],
    ]);

    const longer = await guest.call('POST /booking/changebooking', {
      number_booking,
      changed: { finish: '2027-06-13' },
    });
    expect(longer.legal.taxes).toEqual([legal.taxes[0], 'Includes VAT at 22%: ₽1,713.11', legal.taxes[1]]);
  });

  test('an invoice is frozen: a change issues the next one, which names it, and a cancellation voids that by mail', async () => {
    const hotel = await open();
    const guest = await hotel.guest();
    const { number_booking } = await book(guest, { ...INVOICED, start: '2027-06-20', finish: '2027-06-22' });
    const first = await hotel.ctx.db.selectFrom('invoices').selectAll().executeTakeFirstOrThrow();
    await guest.call('POST /booking/changebooking', {
      number_booking,
      changed: { start: '2027-06-04', finish: '2027-06-06' },
    });
    expect(await guest.call('POST /payment/invoice', { number: number_booking })).toMatchObject({
      title: 'Invoice 2 of 1 June 2027',
      total: first.total,
      due_on: '2027-06-04',
      notes: expect.arrayContaining(['This replaces invoice 1, which is now void']),
    });
    expect(await hotel.ctx.db.selectFrom('invoices').selectAll().where('id', '=', 1).execute()).toEqual([
      { ...first, voided_on: '2027-06-01' },
    ]);

    await guest.call('POST /booking/cancelbooking', { number_booking });
    const subjects = (await mailTo(hotel))
      .map(({ subject }) => subject)
      .filter((subject) => subject.startsWith('Invoice'));
    expect(subjects.sort()).toEqual([
      'Invoice 1 of 1 June 2027',
      'Invoice 2 of 1 June 2027',
      'Invoice 2 of 1 June 2027 is void',
    ]);
  });

  test('a change reverses and posts only the nights that it touches, and no entry is ever rewritten', async () => {
    const hotel = await open();
    const guest = await hotel.guest();
    const { number_booking } = await book(guest);
    const entries = async () =>
      (await readLedger(hotel.ctx, ofBooking((await hotel.booking(number_booking)).id))).entries;
    const before = await entries();
    await guest.call('POST /booking/changebooking', {
      number_booking,
      changed: { start: '2027-06-11', finish: '2027-06-13' },
    });
    const after = await entries();
    expect(after.slice(0, before.length)).toEqual(before);
    expect(
      after.slice(before.length).map(({ kind, night, amount, reverses_id }) => [kind, night, amount, reverses_id]),
    ).toEqual([
      ['night', '2027-06-10', -1_000_000, before[0]!.id],
      ['discount', '2027-06-10', 50_000, before[1]!.id],
      ['night', '2027-06-12', 1_000_000, null],
      ['discount', '2027-06-12', -50_000, null],
    ]);
    expect(after.at(-1)).toMatchObject({ actor_kind: 'guest', actor_id: guest.userId, stay_id: before[0]!.stay_id });
  });

  test('a deposit is outside what is owed, and is never refunded by itself', async () => {
    const hotel = await open();
    const guest = await hotel.guest();
    const { number_booking } = await prepay(guest);
    const subject = ofBooking((await hotel.booking(number_booking)).id);
    const before = await billOf(hotel.ctx, subject);
    await hotel.asStaff(async (tx) => {
      await postEntries(tx, [
        { folio: guestFolio(await foliosOf(tx, subject)), kind: 'deposit', method: 'cash', amount: -500_000 },
      ]);
      await refundExcess(tx, subject);
    });
    expect(await billOf(hotel.ctx, subject)).toEqual(before);
    expect(await providerBooks(hotel)).toEqual([before.paid]);
  });

  test('a hold that has run out owes nothing anywhere, before any job has seen it', async () => {
    const hotel = await open();
    const [guest, staff] = [await hotel.guest(), await hotel.staff()];
    const { number_booking } = await book(guest, { payment: 'online' });
    expect((await staff.call('GET /desk/today')).unpaid).toMatchObject([{ number_booking, due: 1_900_000 }]);
    hotel.advance(30 * MINUTE_MS);
    expect((await staff.call('GET /desk/today')).unpaid).toEqual([]);
    expect(await bookingPage(staff, number_booking).read()).toMatchObject({
      booking: { status: 'expired', due: 0 },
      stays: [{ status: 'expired' }],
      bill: { owed: 0 },
    });
    expect((await staff.call('GET /desk/search', { q: number_booking })).bookings).toMatchObject([
      { status: 'expired', balance: 0 },
    ]);
  });

  test('an imported stay that left a debt is listed as unpaid', async () => {
    const hotel = await open();
    const rows = [
      'Booking number,Status,Arrival,Departure,Category,Total,Paid',
      'A,checked out,2027-05-01,2027-05-02,double,9000,1000',
      'B,checked out,2027-05-01,2027-05-02,double,9000,9000',
    ];
    await importBookings(hotel.ctx, Buffer.from(rows.join('\n')));
    expect((await (await hotel.staff()).call('GET /desk/today')).unpaid).toMatchObject([{ due: 800_000 }]);
  });
});
