import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '@contract/dates';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA, book, bookingRequest, DOUBLE } from '../support/bookings';
import { bookingPage } from '../support/desk';
import { COMPANY, mailTo, payAtDesk, payOnline, SELLER } from '../support/payments';

const BY_INVOICE = { payment: 'invoice', company: COMPANY } as const;

onBothDatabases('unpaid bookings', (open) => {
  test('an invoice is mailed, follows its booking, falls overdue and is settled by a transfer', async () => {
    const taxes = { vat: { lodging: 10 }, touristTax: { percent: 2 } };
    const hotel = await open({ settings: { ...SELLER, taxes } });
    const guest = await hotel.guest();
    const { number_booking: number, status } = await book(guest, BY_INVOICE);
    const invoice = () => guest.call('POST /payment/invoice', { number });
    const mailed = async () =>
      (await mailTo(hotel)).filter(({ subject }) => /^Invoice \d of 1 June 2027/.test(subject));
    expect(status).toBe('confirmed');
    expect(await invoice()).toMatchObject({
      status: 'due',
      due_on: '2027-06-04',
      lines: [{ quantity: 2, amount: 1_900_000 }],
    });
    // 9,500 a night is 8,482.14 of lodging, 2% of that as tourist tax and 10% as VAT.
    expect((await invoice()).notes.slice(0, 2)).toEqual([
      'Includes VAT at 10%: ₽1,696.43',
      'Includes tourist tax: ₽339.28',
    ]);
    for (const fact of [COMPANY.name, COMPANY.kpp, '40702810000000000001', '₽19,000', 'Pay by 4 June 2027'])
      expect((await mailed())[0]?.text).toContain(fact);

    await guest.call('POST /booking/changebooking', {
      number_booking: number,
      changed: { finish: '2027-06-13' },
      total: 2_850_000,
    });
    expect((await mailed()).map(({ text }) => text.includes('₽28,500'))).toEqual([true, false]);
    expect(await invoice()).toMatchObject({ title: 'Invoice 2 of 1 June 2027', total: 2_850_000 });
    expect((await invoice()).notes).toContain('This replaces invoice 1, which is now void');

    const alerts = async () => (await hotel.staff()).call('GET /desk/money/alerts');
    hotel.setTime('2027-06-04T20:59:00Z');
    expect(await alerts()).toEqual([]);
    hotel.advance(MINUTE_MS);
    await payAtDesk(hotel, number, 850_000, 'transfer');
    expect(await alerts()).toMatchObject([{ kind: 'invoice_overdue', number_booking: number, amount: 2_000_000 }]);
    await payAtDesk(hotel, number, 2_000_000, 'transfer');
    expect([(await invoice()).status, await alerts()]).toEqual(['paid', []]);

    const soon = await book(guest, { ...BY_INVOICE, start: '2027-06-06', finish: '2027-06-07' });
    expect(await guest.call('POST /payment/invoice', { number: soon.number_booking })).toMatchObject({
      due_on: '2027-06-06',
    });
    await guest.call('POST /booking/cancelbooking', soon);
    expect(await guest.call('POST /payment/invoice', { number: soon.number_booking })).toMatchObject({
      status: 'void',
      due: 0,
    });
  });

  test('unverified phones are capped by phone and by address; signing in or prepaying gets past', async () => {
    const categories = [{ id: 'double', rooms: 30, adults: 2, price: 10_000 }];
    const hotel = await open({ settings: { categories, unpaidBookings: { perPhone: 1, perAddress: 2 } } });
    const visitor = await hotel.visitor();
    const from = (phone: string) => bookingRequest({ guest: { ...ANNA, phone } });
    const first = await book(visitor);
    expect(await visitor.refusal('POST /booking/newbooking', from('8 900 111-22-33'))).toMatchObject({
      status: 409,
      code: 'unpaid_cap',
      field: 'payment',
    });
    await expect(book(visitor, BY_INVOICE)).rejects.toThrow('unpaid_cap');
    await book(visitor, from('+79001112244'));
    await expect(book(visitor, from('+79001112255'))).rejects.toThrow('unpaid_cap');
    expect((await book(await hotel.guest('+79001112255'), from('+79001112255'))).status).toBe('confirmed');

    await payOnline(visitor, first.number_booking);
    expect((await book(visitor)).status).toBe('confirmed');
    for (let holds = 0; holds < 5; holds += 1) await book(visitor, { payment: 'online' });
    await expect(book(visitor, { payment: 'online' })).rejects.toThrow('too_many_holds');
    hotel.advance(DAY_MS);
    expect((await book(await hotel.visitor(), from('+79001112266'))).status).toBe('confirmed');
  });

  test("unverified phones get only their share of a night's rooms, even all at once or by a change", async () => {
    const hotel = await open({ settings: { unpaidBookings: { percentOfRooms: 50 } } });
    const visitor = await hotel.visitor();
    const single = { rooms: [{ ...DOUBLE, category: 'single', adults: 1 }], total: 1_200_000 };
    const race = [{}, {}, single].map((changes) => visitor.send('POST /booking/newbooking', bookingRequest(changes)));
    expect((await Promise.all(race)).map(({ error }) => error?.code ?? 'booked').sort()).toEqual([
      'booked',
      'booked',
      'unpaid_cap',
    ]);

    const { number_booking } = await book(visitor, { start: '2027-06-12', finish: '2027-06-13' });
    const change = { number_booking, changed: { start: '2027-06-11' }, total: 2_000_000 };
    expect(await visitor.refusal('POST /booking/changebooking', change)).toMatchObject({ code: 'unpaid_cap' });
    expect(await (await hotel.staff()).call('POST /booking/changebooking', change)).toMatchObject({ nights: 2 });
  });
});

test("an invoice needs a company's true details, and books nothing without them", async () => {
  const hotel = await openHotel({ settings: { tariffs: [{ id: 'standard' }, { id: 'saver', irrevocable: true }] } });
  const visitor = await hotel.visitor();
  const mistakes = [
    [undefined, 'company'],
    [{ ...COMPANY, inn: '0000000019' }, 'company.inn'],
    [{ ...COMPANY, kpp: undefined }, 'company.kpp'],
    [{ ...COMPANY, inn: '000000000184' }, 'company.kpp'],
    [{ ...COMPANY, address: ' ' }, 'company.address'],
  ] as const;
  for (const [company, field] of mistakes) {
    const request = bookingRequest({ payment: 'invoice', company });
    expect(await visitor.refusal('POST /booking/newbooking', request)).toMatchObject({ status: 400, field });
  }
  await expect(book(visitor, { ...BY_INVOICE, rooms: [{ ...DOUBLE, tariff: 'saver' }] })).rejects.toThrow(
    'payment_not_allowed',
  );
  expect(await visitor.call('GET /booking/list')).toEqual([]);
  const trader = await book(visitor, {
    payment: 'invoice',
    company: { ...COMPANY, inn: '000000000184', kpp: undefined },
  });
  expect((await visitor.call('POST /payment/invoice', { number: trader.number_booking })).notes).toContain(
    'No VAT is charged',
  );
});

test('a live hotel with no provider and no bank hides both, says why, and caps by default', async () => {
  const hotel = await openHotel({
    sandbox: false,
    settings: { categories: [{ id: 'double', rooms: 30, adults: 2, price: 10_000 }] },
  });
  const visitor = await hotel.visitor();
  expect(hotel.server.notices.join('\n')).toMatch(/YOOKASSA_SHOP_ID[^]*invoice\.bank/);
  expect((await visitor.call('POST /booking/quote', bookingRequest())).payments).toEqual(['hotel']);
  const { number_booking: number } = await book(visitor);
  expect(await visitor.refusal('POST /booking/pay', { number })).toMatchObject({
    status: 409,
    code: 'online_payment_off',
  });
  expect(await visitor.refusal('POST /sandbox/payment', { order: 'x', outcome: 'approve' })).toMatchObject({
    code: 'no_such_route',
  });
  await book(visitor);
  await expect(book(visitor)).rejects.toThrow('unpaid_cap');

  await expect(openHotel({ sandbox: false, env: { YOOKASSA_SHOP_ID: '1' } })).rejects.toThrow('YOOKASSA_SECRET_KEY');
  await expect(openHotel({ settings: { invoice: SELLER.invoice } })).rejects.toThrow('legalEntity');
});

test('an invoice booking pays first for a prepaid tariff and for growing after it, and its invoice follows a corrected email', async () => {
  const tariffs = [{ id: 'standard' }, { id: 'saver', irrevocable: true }];
  const hotel = await openHotel({ settings: { ...SELLER, tariffs } });
  const guest = await hotel.guest();
  const { number_booking } = await book(guest, BY_INVOICE);
  const changed = { rooms: [{ ...DOUBLE, tariff: 'saver', position: 0 }] };
  expect(await guest.call('POST /booking/changebooking', { number_booking, changed })).toMatchObject({
    rooms: [{ tariff: 'standard' }],
    pending_change: { amount: 1_900_000 },
  });

  const subjects = async (to?: string) => (await mailTo(hotel, to)).map(({ subject }) => subject).sort();
  const first = await subjects();
  await bookingPage(await hotel.staff(), number_booking).act('POST /desk/booking/contact', {
    email: 'new@example.com',
  });
  expect(first).toHaveLength(2);
  expect(await subjects('new@example.com')).toEqual(first);

  // Once it is prepaid, more rooms and nights wait for their money too.
  await payOnline(guest, number_booking);
  const saver = { ...DOUBLE, tariff: 'saver' };
  const grown = { finish: '2027-06-24', rooms: [{ ...saver, position: 0 }, saver, saver] };
  expect(await guest.call('POST /booking/changebooking', { number_booking, changed: grown })).toMatchObject({
    finish: '2027-06-12',
    rooms: [{ tariff: 'saver' }],
    due: 0,
    pending_change: { amount: 38_000_000 },
  });
});
