import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { onBothDatabases, type OpenHotel, openHotel } from '../support/api';
import { book, DOUBLE } from '../support/bookings';
import type { TestHotel } from '../support/hotel';
import { checkIn, checkOut, undoCheckOut } from '../support/stays';
import { openShop } from '../support/yookassa';

const rub = (value: string) => ({ value, currency: 'RUB' });
const SETTINGS = {
  meals: [{ id: 'breakfast', name: { ru: 'Завтрак', en: 'Breakfast' }, price: 500.01 }],
  taxes: { system: 'general', vat: { lodging: 0, services: 22 } },
  payments: { savedCards: true },
};

async function wait(hotel: TestHotel, ms: number) {
  hotel.advance(ms);
  await hotel.drain();
}

/** A hold of 20,000, or of whatever `changes` make it. */
async function openWithHold(
  changes: Parameters<typeof book>[1] = {},
  settings: Record<string, unknown> = SETTINGS,
  open: OpenHotel = openHotel,
) {
  const opened = await openShop(open, { settings });
  const { hotel, shop, notify } = opened;
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor, { payment: 'online', ...changes });
  const pay = (method: 'card' | 'sbp' = 'card') =>
    visitor.call('POST /booking/pay', { number: number_booking, method });
  return {
    ...opened,
    visitor,
    number_booking,
    pay,
    async payInFull() {
      const payment = shop.paymentFor(await pay());
      shop.settle(payment);
      await notify(payment);
    },
    booking: async () => (await hotel.staff()).call('POST /booking/mybooking', { number_booking }),
    alerts: async () => (await hotel.staff()).call('GET /desk/money/alerts'),
  };
}

test('a stay is paid, partly refunded and closed, each with a receipt that adds up', async () => {
  const { hotel, shop, visitor, number_booking, pay, booking } = await openWithHold({
    rooms: [{ ...DOUBLE, meal: 'breakfast' }],
  });
  const { order, url } = await pay();
  const payment = shop.paymentFor({ order });
  expect(url).toBe(`https://pay.example.com/${payment.id}`);
  expect(payment.body).toMatchObject({
    amount: rub('22000.04'),
    capture: true,
    confirmation: { type: 'redirect', locale: 'en_US', return_url: `${hotel.url}/payment/success?order=${order}` },
    receipt: {
      customer: { email: 'anna@example.com', phone: '79001112233' },
      tax_system_code: 1,
      items: [
        {
          description: expect.stringContaining('Проживание'),
          amount: rub('20000.00'),
          vat_code: 2,
          payment_mode: 'full_prepayment',
        },
        { description: 'Завтрак', amount: rub('2000.04'), vat_code: 12 },
      ],
    },
  });

  // No webhook and no check: a server behind NAT learns of it by polling.
  shop.settle(payment);
  await wait(hotel, 3 * SECOND_MS);
  expect(await booking()).toMatchObject({ status: 'confirmed', paid: 2_200_004 });

  await visitor.call('POST /booking/changebooking', {
    number_booking,
    changed: { finish: '2027-06-11' },
    total: 1_100_002,
  });
  await hotel.drain();
  expect(shop.refunds).toMatchObject([
    {
      body: { amount: rub('11000.02'), receipt: { items: [{ amount: rub('10000.00') }, { amount: rub('1000.02') }] } },
    },
  ]);

  await checkIn(hotel, number_booking);
  await checkOut(hotel, number_booking);
  await undoCheckOut(hotel, number_booking);
  await checkOut(hotel, number_booking);
  await hotel.drain();
  expect(shop.receipts.map(({ body }) => body)).toMatchObject([
    {
      type: 'payment',
      payment_id: payment.id,
      send: true,
      settlements: [{ type: 'prepayment', amount: rub('11000.02') }],
      items: [
        { vat_code: 2, payment_mode: 'full_payment', payment_subject: 'service' },
        { vat_code: 11, payment_mode: 'full_payment' },
      ],
    },
  ]);
  expect(shop.rejected).toEqual([]);
  expect(hotel.logLines.join()).not.toContain('test_secret');
});

test("SBP gives a QR code, of the provider's page if the shop has no other; a decline is explained", async () => {
  const { shop, visitor, pay } = await openWithHold();
  const first = await pay('sbp');
  expect(first.qr).toMatch('https://qr.example.com/');
  shop.settle(shop.paymentFor(first), 'a_reason_from_the_future');
  expect(await visitor.call('POST /payment/check', first)).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('The bank declined'),
  });
  shop.allowsQr = false;
  expect((await pay('sbp')).qr).toMatch('https://pay.example.com/');
  shop.fail('POST /payments', { refuse: 403 });
  expect(await pay()).toMatchObject({ status: 'failed', message: expect.stringContaining('Nothing was charged') });
});

test('a webhook is believed only as far as the provider confirms it, and counts once', async () => {
  const { hotel, shop, notify, pay, booking, alerts } = await openWithHold();
  const payment = shop.paymentFor(await pay());
  expect((await notify(payment)).status).toBe(200);
  expect((await booking()).status).toBe('held');
  const asked = shop.requests.length;
  expect([(await notify({ id: '../refunds' })).status, shop.requests.length]).toEqual([200, asked]);
  expect(await hotel.nobody.refusal('POST /payment/webhook', { object: {} })).toMatchObject({ status: 400 });

  shop.settle(payment);
  await Promise.all([notify(payment), notify(payment), notify(payment, 'payment.canceled')]);
  expect(await booking()).toMatchObject({ status: 'confirmed', paid: 2_000_000 });

  const visitor = await hotel.visitor();
  const other = await book(visitor, { payment: 'online' });
  const short = shop.paymentFor(await visitor.call('POST /booking/pay', { number: other.number_booking }));
  Object.assign(short, { status: 'succeeded', body: { ...short.body, amount: rub('1.00') } });
  await notify(short);
  expect(await visitor.call('POST /booking/mybooking', other)).toMatchObject({ status: 'held', paid: 0 });
  await wait(hotel, 3 * HOUR_MS);
  expect(await alerts()).toMatchObject([{ kind: 'payment_stuck', number_booking: other.number_booking }]);
});

test('after a 500, a 202, a 429 or a 401 the same key and body go again, and one payment is made', async () => {
  const { hotel, shop, visitor, pay } = await openWithHold();
  for (const fault of [{ lose: 500 }, { refuse: 202 }, { refuse: 429 }, { refuse: 401 }])
    shop.fail('POST /payments', fault);
  const started = await pay();
  expect(started).toMatchObject({ status: 'starting', url: null });
  for (let turn = 0; turn < 4; turn += 1) await wait(hotel, 10 * SECOND_MS);

  const sent = shop.requests.filter(({ call }) => call === 'POST /payments');
  expect([sent.length, new Set(sent.map(({ key, body }) => key + body)).size, shop.payments.length]).toEqual([5, 1, 1]);
  expect((await visitor.call('POST /payment/check', started)).status).toBe('pending');
});

test('once the provider has forgotten its keys, payments and refunds are looked up and not sent twice', async () => {
  const { hotel, shop, visitor, number_booking, pay, payInFull, booking } = await openWithHold();
  await payInFull();
  const other = await book(visitor, { payment: 'online' });
  shop.fail('POST /payments', { lose: 500 });
  shop.fail('POST /payments', { refuse: 500 });
  const lost = await visitor.call('POST /booking/pay', { number: other.number_booking });
  const neverMade = await visitor.call('POST /booking/pay', { number: other.number_booking, method: 'sbp' });
  shop.settle(shop.paymentFor(lost));
  shop.fail('POST /refunds', { lose: 500 });
  await visitor.call('POST /booking/changebooking', {
    number_booking,
    changed: { finish: '2027-06-11' },
    total: 1_000_000,
  });
  await hotel.drain();
  await expect(pay()).rejects.toThrow('nothing_to_pay');

  await wait(hotel, DAY_MS + MINUTE_MS);
  expect((await hotel.nobody.call('POST /payment/check', lost)).status).toBe('succeeded');
  expect((await hotel.nobody.call('POST /payment/check', neverMade)).status).toBe('failed');
  expect([shop.payments.length, shop.refunds.length, (await booking()).paid]).toEqual([2, 1, 1_000_000]);
  expect(await hotel.ctx.db.selectFrom('outbox').select('kind').execute()).toEqual([]);
});

test('a refund that hangs or is refused goes to the desk, and can be sent again', async () => {
  const { hotel, shop, notify, visitor, number_booking, payInFull, booking, alerts } = await openWithHold();
  await payInFull();
  shop.refundStatus = 'pending';
  await visitor.call('POST /booking/cancelbooking', { number_booking });
  await wait(hotel, 3 * HOUR_MS);
  expect(shop.refunds[0]?.body.receipt).toBeUndefined();
  expect(await alerts()).toMatchObject([{ kind: 'refund_stuck', amount: 2_000_000 }]);

  shop.refunds[0]!.status = 'canceled';
  await notify(shop.refunds[0]!, 'refund.succeeded');
  const [alert, ...others] = await alerts();
  expect([alert?.kind, others, (await booking()).paid]).toEqual(['refund_failed', [], 2_000_000]);

  shop.refundStatus = 'succeeded';
  await (await hotel.staff()).call('POST /desk/money/resolve', { kind: 'refund_failed', id: alert!.id });
  await hotel.drain();
  expect([shop.held(), (await booking()).paid, await alerts()]).toEqual([0, 0, []]);
});

test('kopecks that the provider will not move, and a receipt that it refuses, are listed for the desk', async () => {
  const extras = [{ id: 'card', name: 'Postcard', price: 0.5 }];
  const opened = await openWithHold({ extras: [{ id: 'card', quantity: 1 }] }, { extras });
  const { hotel, shop, visitor, number_booking, payInFull, alerts } = opened;
  await payInFull();
  await visitor.call('POST /booking/changebooking', { number_booking, changed: { extras: [] }, total: 2_000_000 });
  await checkIn(hotel, number_booking);
  shop.fail('POST /receipts', { refuse: 400 });
  await checkOut(hotel, number_booking);
  await hotel.drain();
  const listed = await alerts();
  expect(listed.map(({ kind, amount }) => `${kind} ${amount}`).sort()).toEqual([
    'receipt_failed 2000050',
    'return_at_desk 50',
  ]);
  const { id } = listed.find(({ kind }) => kind === 'receipt_failed')!;
  await (await hotel.staff()).call('POST /desk/money/resolve', { kind: 'receipt_failed', id });
  expect([(await alerts()).length, shop.refunds]).toEqual([1, []]);
});

/** Paid, shortened by a night and checked out, while the cash register is silent. */
async function openWithPendingReceipts(open: OpenHotel) {
  const opened = await openWithHold({}, SETTINGS, open);
  const { hotel, shop, visitor, number_booking, payInFull } = opened;
  shop.receiptStatus = 'pending';
  await payInFull();
  await visitor.call('POST /booking/changebooking', {
    number_booking,
    changed: { finish: '2027-06-11' },
    total: 1_000_000,
  });
  await hotel.drain();
  await checkIn(hotel, number_booking);
  await checkOut(hotel, number_booking);
  await hotel.drain();
  await wait(hotel, HOUR_MS);
  return { ...opened, tasks: () => hotel.ctx.db.selectFrom('outbox').select('kind').execute() };
}

onBothDatabases('pending receipts', (open) => {
  test('each is followed to its end, through a restart, and the desk is told which was cancelled', async () => {
    const { hotel, shop, number_booking, alerts, tasks } = await openWithPendingReceipts(open);
    // The payment and the refund were days before the stay. The closing receipt is an hour old.
    expect(await alerts()).toMatchObject([{ kind: 'receipt_stuck' }, { kind: 'receipt_stuck' }]);
    await hotel.start(SETTINGS);
    shop.receiptStatus = 'canceled';
    await wait(hotel, HOUR_MS);
    const cancelled = (amount: number, name: string) =>
      expect.objectContaining({
        kind: 'receipt_cancelled',
        number_booking,
        amount,
        message: expect.stringContaining(`The ${name} receipt was not registered`),
      });
    const listed = await alerts();
    expect(listed).toEqual(
      expect.arrayContaining([
        cancelled(2_000_000, 'payment’s'),
        cancelled(1_000_000, 'refund’s'),
        cancelled(1_000_000, 'closing'),
      ]),
    );
    const staff = await hotel.staff();
    for (const { id } of listed) await staff.call('POST /desk/money/resolve', { kind: 'receipt_cancelled', id });
    expect([listed.length, await alerts(), await tasks(), shop.receipts.length]).toEqual([3, [], [], 1]);
  });
});

test('a receipt that waits for a day is listed, until it is registered or staff have dealt with it', async () => {
  const { hotel, shop, alerts, tasks } = await openWithPendingReceipts(openHotel);
  shop.payments[0]!.receiptStatus = 'succeeded';
  await wait(hotel, DAY_MS);
  const listed = await alerts();
  expect(listed).toMatchObject([{ kind: 'receipt_stuck' }, { kind: 'receipt_stuck' }]);
  await (await hotel.staff()).call('POST /desk/money/resolve', { kind: 'receipt_stuck', id: listed[0]!.id });
  shop.receipts[0]!.receiptStatus = 'succeeded';
  await wait(hotel, HOUR_MS);
  expect([await alerts(), await tasks()]).toEqual([[], []]);
});

test("a card is saved on the provider's page and charged by its id, with no receipt if the hotel has its own register", async () => {
  const { hotel, shop } = await openShop(openHotel, {
    settings: { payments: { savedCards: true, receipts: false, sbp: false } },
  });
  const guest = await hotel.guest();
  shop.fail('POST /payment_methods', { refuse: 500 });
  expect(await guest.refusal('POST /paycard/createcard')).toMatchObject({ code: 'provider_unavailable' });
  const { card_id } = await guest.call('POST /paycard/createcard');
  expect((await guest.call('POST /paycard/checkcard', { card_id })).status).toBe('pending');
  shop.methods[0]!.status = 'active';
  await wait(hotel, MINUTE_MS);
  expect(await guest.call('GET /paycard/getcard')).toMatchObject([{ card_id, brand: 'Mastercard' }]);

  const { number_booking: number } = await book(guest, { payment: 'online' });
  expect(await guest.refusal('POST /booking/pay', { number, method: 'sbp' })).toMatchObject({
    code: 'method_unavailable',
  });
  const payment = await guest.call('POST /paycard/paycard', { number, card_id, last4: '4444' });
  expect(payment.status).toBe('succeeded');
  expect(shop.paymentFor(payment).body).toEqual({
    amount: rub('19000.00'),
    capture: true,
    description: `Test Hotel. Booking ${number}`,
    metadata: { order: payment.order },
    payment_method_id: shop.methods[0]!.id,
  });
});

test('a prepayment that lands after check-out still gets its closing receipt', async () => {
  const { hotel, shop, notify } = await openShop(openHotel, { settings: SETTINGS, now: '2027-06-10T12:00:00Z' });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor);
  await checkIn(hotel, number_booking);
  const payment = shop.paymentFor(await visitor.call('POST /booking/pay', { number: number_booking }));
  await checkOut(hotel, number_booking, { early: true });
  shop.settle(payment);
  await notify(payment);
  await hotel.drain();
  expect(shop.receipts).toMatchObject([{ body: { payment_id: payment.id } }]);
});
