import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@contract/dates';
import { formatMoney } from '@contract/money';
import { statementOf } from '@contract/statement';
import { importBookings } from '../../server/features/transfer/import';
import { decideOperation, requireOperation } from '../../server/providers/payments/sandbox-books';
import { onBothDatabases } from '../support/api';
import { ANNA, book, DOUBLE, SINGLE } from '../support/bookings';
import { prepay } from '../support/changes';
import { bookingPage } from '../support/desk';
import { pointsOf } from '../support/discounts';
import { guestInHouse, MASSAGE, order, SHOPS } from '../support/orders';
import { COMPANY, mailTo, payAtDesk, payOnline, providerBooks } from '../support/payments';
import { checkIn, checkOut } from '../support/stays';
import { openShop } from '../support/yookassa';

const said = (standing: Parameters<typeof statementOf>[0]) =>
  statementOf(standing).map(({ label, amount }) => `${label.en}: ${formatMoney(amount, 'en')}`);

onBothDatabases('what is said of money', (open) => {
  test('a refund is on its way until the provider agrees, on the page, the order and at the desk', async () => {
    const { hotel, shop, notify } = await openShop(open, { settings: SHOPS });
    const guest = await hotel.guest();
    const { number_booking } = await book(guest, { payment: 'online' });
    const { id } = await order(guest, MASSAGE, { payment: 'online' });
    for (const subject of [{ number: number_booking }, { number: id, kind: 'order' as const }]) {
      const payment = shop.paymentFor(await guest.call('POST /booking/pay', subject));
      shop.settle(payment);
      await notify(payment);
      shop.fail('POST /refunds', { refuse: 500 });
    }
    await guest.call('POST /booking/cancelbooking', { number_booking });
    await guest.call('POST /orders/cancel', { id });
    const look = async () => {
      await hotel.drain();
      const { booking, bill } = await bookingPage(await hotel.staff(), number_booking).read();
      return [
        said(booking),
        (await guest.call('GET /orders/order', { id })).refunding,
        bill.payments.at(-1)?.on_its_way,
      ];
    };
    expect(await look()).toEqual([['Paid: ₽19,000', 'Refund on its way: ₽19,000'], 500_000, true]);
    hotel.advance(MINUTE_MS);
    expect(await look()).toEqual([['Paid: ₽19,000', 'Refunded: ₽19,000'], 0, false]);
  });

  test("a company's debt is never the guest's, and a deposit is shown, on the page, My stay and in letters", async () => {
    const hotel = await open();
    const guest = await hotel.guest();
    const booking = await book(guest, { payment: 'invoice', company: COMPANY });
    const { number_booking } = booking;
    expect([said(booking), booking.due]).toEqual([['For the company to pay: ₽19,000'], 1_900_000]);
    expect(await guest.call('POST /booking/mypricebooking', { number_booking, finish: '2027-06-13' })).toMatchObject({
      to_pay: 2_850_000,
      company_to_pay: 2_850_000,
    });

    await checkIn(hotel, number_booking);
    const desk = bookingPage(await hotel.staff(), number_booking);
    await desk.act('POST /desk/bill/deposit', { amount: 500_000, method: 'cash' });
    await desk.act('POST /desk/bill/charge', { title: 'Minibar', amount: 300_000, reason: 'Water' });
    await guest.call('GET /mail/sendmail', { number: number_booking });
    const lines = [
      'For the company to pay: ₽19,000',
      'Left to pay: ₽3,000',
      'Deposit held (not part of this bill): ₽5,000',
    ];
    expect(said(await guest.call('POST /booking/mybooking', { number_booking }))).toEqual(lines);
    expect(said((await guest.call('GET /orders/stays'))[0]!.bill)).toEqual(lines);
    expect((await mailTo(hotel)).map(({ text }) => text)).toContainEqual(expect.stringContaining(lines.join('\n')));
    expect(await guest.call('POST /booking/pay', { number: number_booking, own_share: true })).toMatchObject({
      amount: 300_000,
      own_share: true,
    });
  });

  test('what a company has overpaid is not promised to its guest', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor, { payment: 'invoice', company: COMPANY });
    await payAtDesk(hotel, number_booking, 2_000_000, 'transfer');
    expect(said(await visitor.call('POST /booking/cancelbooking', { number_booking }))).toEqual([
      'Paid: ₽20,000',
      'The hotel owes the company: ₽20,000',
    ]);
  });

  test("a change's letter has the same sums as the page", async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const { number_booking } = await prepay(visitor, { finish: '2027-06-15' });
    await visitor.call('POST /booking/changebooking', { number_booking, changed: { finish: '2027-06-14' } });
    await hotel.drain();
    const page = await visitor.call('POST /booking/changebooking', {
      number_booking,
      changed: { finish: '2027-06-12' },
    });
    expect(said(page)).toEqual(['Paid: ₽50,000', 'Refunded: ₽10,000', 'Refund on its way: ₽20,000']);
    const letter = (await mailTo(hotel)).find(({ subject }) => /changed.*10.*12 June/.test(subject));
    expect(letter?.text).toContain(said(page).join('\n'));
  });

  test('an online payment for a pay-at-hotel or an imported booking gets a letter, and a prepaid one no second', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    await payOnline(visitor, (await book(visitor)).number_booking);
    await prepay(visitor, { guest: { ...ANNA, email: 'prepaid@example.com' } });
    const file =
      'Number;Status;Arrival;Departure;Category;Total;Surname;Email\nB-1;confirmed;10.06.2027;12.06.2027;single;12000;Old;old@example.com';
    await importBookings(hotel.ctx, Buffer.from(file));
    const staff = await hotel.staff();
    await payOnline(staff, (await staff.call('GET /desk/search', { q: 'B-1' })).bookings[0]!.number_booking);

    const [received] = (await mailTo(hotel)).filter(({ subject }) => subject.startsWith('Payment received'));
    expect(received?.text).toContain('Paid: ₽20,000');
    expect(received?.text).not.toContain('Left to pay');
    expect(await mailTo(hotel, 'old@example.com')).toMatchObject([
      { subject: expect.stringContaining('Оплата получена') },
    ]);
    expect(await mailTo(hotel, 'prepaid@example.com')).toHaveLength(1);
  });

  test('points follow the money: orders paid during the stay earn, and so does a late debt; a refund takes its share', async () => {
    const hotel = await open({ settings: SHOPS });
    const {
      guest,
      booking: { number_booking },
    } = await guestInHouse(hotel);
    await payOnline(guest, (await order(guest, MASSAGE, { payment: 'online' })).id, 'order');
    const dropped = await order(guest, MASSAGE, { payment: 'online', date: '2027-06-12' });
    await payOnline(guest, dropped.id, 'order');
    await bookingPage(await hotel.staff(), number_booking).act('POST /desk/bill/charge', {
      title: 'Damage',
      amount: 1_000_000,
      reason: 'A lamp',
    });
    await checkOut(hotel, number_booking);
    expect(await pointsOf(hotel, guest)).toBe(200);

    // The stay keeps the rate at which it ended.
    await hotel.start({ ...SHOPS, loyalty: { silver: { earn: 1 } } });
    const staff = await hotel.staff();
    await payOnline(staff, number_booking);
    expect(await pointsOf(hotel, guest)).toBe(780);
    const desk = bookingPage(staff, number_booking);
    await desk.act('POST /desk/bill/void', {
      charge_id: (await desk.read()).bill.charges[0]!.id,
      reason: 'It was not them',
    });
    expect(await pointsOf(hotel, guest)).toBe(580);
    await staff.call('POST /desk/orders/decline', { id: dropped.id, version: dropped.version, reason: 'Closed' });
    expect(await pointsOf(hotel, guest)).toBe(480);
  });

  test("the offers page and the profile's box are one consent", async () => {
    const hotel = await open();
    const [guest, admin] = [await hotel.guest(), await hotel.staff('admin')];
    const state = async () => [
      (await guest.call('GET /user/info')).marketing,
      (await admin.call('GET /desk/mail/audience')).en,
    ];
    await hotel.nobody.call('POST /promo/notification', { email: 'Anna@Example.com', consent: true });
    expect(await state()).toEqual([true, 1]);
    await guest.call('PUT /user/updateuser', { ...ANNA, marketing: false });
    expect(await state()).toEqual([false, 0]);
  });

  test("a corrected guest's coming bookings follow when staff say so, except one made for someone else", async () => {
    const hotel = await open();
    const [guest, staff] = [await hotel.guest(), await hotel.staff()];
    const own = await book(guest);
    const gift = await book(guest, { guest: { ...ANNA, name: 'Борис', surname: 'Образцов' } });
    const { version, coming_bookings } = await staff.call('GET /desk/guest', { user_id: guest.userId });
    expect(coming_bookings).toEqual([own.number_booking]);
    await staff.call('POST /desk/guest/details', {
      user_id: guest.userId,
      version,
      name: 'Анна',
      surname: 'Ёлкина',
      email: 'new@example.com',
      correct_bookings: true,
    });
    expect((await staff.call('GET /desk/search', { q: 'елкина' })).bookings).toMatchObject([
      { number_booking: own.number_booking },
    ]);
    expect(await hotel.booking(own.number_booking)).toMatchObject({ email: 'new@example.com' });
    expect(await hotel.booking(gift.number_booking)).toMatchObject({ surname: 'Образцов', email: ANNA.email });
  });

  test("an invoice is mailed again, and its company's details are corrected by a new one", async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const { number_booking: number } = await book(visitor, { payment: 'invoice', company: COMPANY });
    const invoices = async () =>
      (await mailTo(hotel)).flatMap(({ subject }) => /^Invoice \d+/.exec(subject)?.[0] ?? []).sort();
    await visitor.call('POST /payment/invoice/mail', { number });
    await visitor.call('POST /payment/invoice/company', { number, company: COMPANY });
    expect(await invoices()).toEqual(['Invoice 1', 'Invoice 1']);

    const company = { ...COMPANY, name: 'ООО «Образец»', phone: '4951234567' };
    expect(await visitor.call('POST /payment/invoice/company', { number, company })).toMatchObject({
      buyer: expect.arrayContaining([
        { label: 'Buyer', value: company.name },
        { label: 'Phone', value: '+7 (495) 123-45-67' },
      ]),
      notes: expect.arrayContaining(['This replaces invoice 1, which is now void']),
      total: 2_000_000,
    });
    expect(await invoices()).toEqual(['Invoice 1', 'Invoice 1', 'Invoice 2']);

    await payAtDesk(hotel, number, 2_000_000, 'transfer');
    expect(await visitor.refusal('POST /payment/invoice/company', { number, company: COMPANY })).toMatchObject({
      code: 'invoice_paid',
    });
    expect(
      await (await hotel.staff()).call('POST /payment/invoice/company', { number, company: COMPANY }),
    ).toMatchObject({ status: 'paid' });
    expect(await (await hotel.visitor()).refusal('POST /payment/invoice/mail', { number })).toMatchObject({
      status: 404,
    });
  });

  test("the export has what was really earned: a no-show's penalty, and not its price", async () => {
    const hotel = await open();
    const [missed, kept] = [
      await book(await hotel.visitor(), { rooms: [DOUBLE, DOUBLE] }),
      await book(await hotel.visitor(), { rooms: [SINGLE] }),
    ];
    hotel.setTime('2027-06-11T10:00:00Z');
    const staff = await hotel.staff();
    expect(await staff.call('GET /desk/booking/no-show', { number_booking: missed.number_booking })).toMatchObject({
      penalty: 2_000_000,
      to_pay: 2_000_000,
    });
    await bookingPage(staff, missed.number_booking).act('POST /desk/booking/no-show', { penalty: 2_000_000 });
    await bookingPage(staff, kept.number_booking).act('POST /desk/bill/charge', {
      title: 'Minibar',
      amount: 50_050,
      reason: 'Water',
    });
    const rows = parse<Record<string, string>>((await staff.call('GET /desk/export', {})).content, {
      delimiter: ';',
      bom: true,
      columns: true,
    });
    expect(rows.map((row) => [row.Status, row.Total, row.Earned])).toEqual([
      ['No-show', '20000,00', '20000,00'],
      ['No-show', '20000,00', '0,00'],
      ['Confirmed', '12000,00', '12500,50'],
    ]);
  });

  test('a payment that came in time while the server was off confirms its stay, with no word of "not paid"', async () => {
    const hotel = await open({ now: '2027-06-10T09:00:00Z' });
    const visitor = await hotel.visitor();
    const bookWithPayment = async (email: string) => {
      const { number_booking } = await book(visitor, {
        payment: 'online',
        finish: '2027-06-15',
        guest: { ...ANNA, email },
      });
      const { order: key } = await visitor.call('POST /booking/pay', { number: number_booking });
      return {
        number_booking,
        pay: async () => decideOperation(hotel.ctx, await requireOperation(hotel.ctx, 'key', key), 'approve'),
      };
    };
    const [inTime, late] = [await bookWithPayment(ANNA.email), await bookWithPayment('late@example.com')];
    await inTime.pay();
    hotel.advance(40 * MINUTE_MS);
    await late.pay();
    hotel.advance(2 * DAY_MS);
    await hotel.start();

    expect((await mailTo(hotel)).map(({ subject }) => subject)).toEqual([expect.stringContaining('confirmed')]);
    expect([
      (await hotel.booking(inTime.number_booking)).status,
      (await hotel.booking(late.number_booking)).status,
    ]).toEqual(['confirmed', 'expired']);
    expect(await providerBooks(hotel)).toEqual([5_000_000, 5_000_000, -5_000_000]);
  });

  test('a hold whose payment the provider cannot tell about is not given up until it can', async () => {
    const { hotel, shop } = await openShop(open);
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor, { payment: 'online' });
    shop.settle(shop.paymentFor(await visitor.call('POST /booking/pay', { number: number_booking })));
    // Both the job and the payment's own task ask.
    for (let times = 0; times < 2; times += 1) shop.fail('GET /payments', { refuse: 500 });
    hotel.advance(HOUR_MS);
    await hotel.drain();
    const history = async () =>
      (await bookingPage(await hotel.staff(), number_booking).read()).history.map(({ text }) => text).join();
    expect(await history()).not.toContain('ran out');
    hotel.advance(MINUTE_MS);
    await hotel.drain();
    expect(await hotel.booking(number_booking)).toMatchObject({ status: 'confirmed' });
  });
});
