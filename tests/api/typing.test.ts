import examples from 'libphonenumber-js/examples.mobile.json';
import { getCountries, getExampleNumber, isValidPhoneNumber } from 'libphonenumber-js/max';
import { expect, test } from 'vitest';
import { readPhone } from '@contract/phone';
import { importBookings } from '../../server/features/transfer/import';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA, book, bookingRequest } from '../support/bookings';
import { bookingPage } from '../support/desk';
import { COMPANY } from '../support/payments';
import { signInByCall } from '../support/sign-in';

const SHORT = '8 900 111-22-3';
const PASTED = '\u202a+7 900 111‑22‑33\u202c';
const fileWith = (phone: string, surname = 'Imported') =>
  Buffer.from(
    `Number;Status;Arrival;Departure;Category;Total;Surname;Phone\nB-1;confirmed;10.06.2027;12.06.2027;single;12000;${surname};${phone}`,
  );

test('ten digits that begin with 8 are a phone only if their area code exists', () => {
  for (let code = 800; code < 900; code += 1) {
    if (code !== 810)
      expect([code, !readPhone(`${code}2345678`).problem]).toEqual([code, isValidPhoneNumber(`+7${code}2345678`)]);
  }
});

test('ten digits with no prefix are Russian only if their code is, so an American number is asked for its +1', () => {
  for (let code = 100; code < 600; code += 1)
    expect([code, !readPhone(`${code}2345678`).problem]).toEqual([code, isValidPhoneNumber(`+7${code}2345678`)]);
  expect(readPhone('(202) 555-0100').problem?.en).toContain('begin with + and the country code');
});

test("every country's mobile is read as it is written, and a slip in its prefix never makes another number", () => {
  for (const country of getCountries()) {
    const example = getExampleNumber(country, examples)!;
    expect([country, readPhone(example.formatInternational()).value]).toEqual([country, example.number]);
  }
  expect(['+44 07700 900123', '+926 123-45-67', '+7 790 011 12 23'].map((text) => readPhone(text).problem?.en)).toEqual(
    [
      'Please leave out the 0 after the country code',
      'This phone number is too short',
      'This phone number is too short',
    ],
  );
});

onBothDatabases('what people type', (open) => {
  test('a phone that lacks a digit is refused by the API and by an import', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const tooShort = { status: 400, message: expect.stringContaining('too short') };
    const refusals = [
      await visitor.refusal('POST /booking/newbooking', bookingRequest({ guest: { ...ANNA, phone: SHORT } })),
      await visitor.refusal('POST /booking/newbooking', bookingRequest({ guest: { ...ANNA, phone: '+78900111223' } })),
      await visitor.refusal(
        'POST /booking/newbooking',
        bookingRequest({ payment: 'invoice', company: { ...COMPANY, phone: '8495123456' } }),
      ),
      await visitor.refusal('POST /login/signup', { login: SHORT }),
    ];
    expect(refusals).toMatchObject([tooShort, tooShort, tooShort, tooShort]);
    await expect(importBookings(hotel.ctx, fileWith(SHORT))).rejects.toThrow(/too short/);
  });

  test('an account whose phone would now be refused still signs in, and saves its profile', async () => {
    const hotel = await open();
    const { userId } = await hotel.guest('+78900111223');
    const guest = await signInByCall(await hotel.visitor(), '+78900111223');
    expect(
      await guest.call('PUT /user/updateuser', { ...ANNA, phone: '+78900111223', birthday: '1990-03-05' }),
    ).toMatchObject({ id: userId, birthday: '1990-03-05' });
    expect(await (await hotel.staff()).call('POST /desk/sign-in-code', { phone: SHORT })).toMatchObject({
      phone: '+78900111223',
    });
  });

  test('a phone is read through invisible marks, a doubled prefix and a missing one', async () => {
    const hotel = await open();
    const phoneOf = async (phone: string) =>
      (await book(await hotel.visitor(), { guest: { ...ANNA, phone } })).guest.phone;
    expect([await phoneOf(PASTED), await phoneOf('+789001112233'), await phoneOf('4951234567')]).toEqual([
      '+79001112233',
      '+79001112233',
      '+74951234567',
    ]);
    await importBookings(hotel.ctx, fileWith(PASTED));
    expect((await (await hotel.staff()).call('GET /desk/search', { q: PASTED })).bookings).toHaveLength(3);
  });

  test('a long dash in a surname is a hyphen, when it is saved and when it is looked for', async () => {
    const hotel = await open();
    const { guest } = await book(await hotel.visitor(), { guest: { ...ANNA, surname: 'Петрова–Водкина' } });
    expect(guest.surname).toBe('Петрова-Водкина');
    await importBookings(hotel.ctx, fileWith('', 'Петрова—Водкина'));
    for (const q of ['петрова-водкина', 'Петрова–Водкина'])
      expect((await (await hotel.staff()).call('GET /desk/search', { q })).bookings).toHaveLength(2);
  });

  test('a promo code is found by whatever looks like it, and its uses are counted as one', async () => {
    const codes = [
      { code: 'ЁЛКА', percent: 10, maxUses: 1 },
      { code: 'NY-2030', percent: 5 },
      { code: 'SOL', percent: 1 },
      { code: 'S0L', percent: 2 },
    ];
    const hotel = await open({ settings: { promoCodes: codes } });
    const visitor = await hotel.visitor();
    const found = async (promo: string) => (await visitor.call('POST /booking/check-promo', { promo })).code;
    for (const typed of ['ЕЛКА', 'елка', 'EЛKA', 'Е\u0308ЛКА\u200b']) expect(await found(typed)).toBe('ЁЛКА');
    for (const typed of ['ny2030', 'NУ–2О3О', 'NY 20З0']) expect(await found(typed)).toBe('NY-2030');
    expect([await found('sol'), await found('s0l')]).toEqual(['SOL', 'S0L']);

    const attempts = await Promise.all(
      ['ЕЛКА', 'ЁЛКА'].map((promo) =>
        visitor.send('POST /booking/newbooking', bookingRequest({ promo, total: 1_800_000 })),
      ),
    );
    expect(attempts.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  });

  test("a booking's email or phone is cleared when it is emptied, and kept when it is left out", async () => {
    const hotel = await open();
    const desk = bookingPage(await hotel.staff(), (await book(await hotel.visitor())).number_booking);
    expect((await desk.act('POST /desk/booking/contact', { email: '' })).booking).toMatchObject({
      guest: { email: '', phone: ANNA.phone },
      can_mail: false,
    });
    expect((await desk.act('POST /desk/booking/contact', { phone: '' })).booking.guest).toMatchObject({
      phone: '',
      name: ANNA.name,
    });
    expect(await desk.refusal('POST /desk/booking/contact', { email: 'nobody' })).toMatchObject({
      field: 'email',
      message: expect.stringContaining('Enter a valid email address'),
    });
  });
});

test('a price far from the present one is asked about, and a limit is named in roubles', async () => {
  const hotel = await openHotel();
  const admin = await hotel.staff('admin');
  const edit = { categories: ['double', 'single'], from: '2027-06-10', to: '2027-06-12' };
  const send = (price: number, more = {}) =>
    admin.send('POST /desk/rates', { ...edit, price, check_price: true, ...more });
  expect((await send(100_000)).error).toMatchObject({
    code: 'unusual_price',
    message: '₽1,000 is less than half the present ₽10,000 (double, 10 June)',
  });
  expect((await send(1_200_100)).error?.message).toBe(
    '₽12,001 is more than double the present ₽6,000 (single, 10 June)',
  );
  expect((await send(0)).error?.message).toBe('price: At least ₽1');
  expect((await send(500_000)).status).toBe(200);
  expect((await send(100_000, { check_price: undefined })).status).toBe(200);
});
