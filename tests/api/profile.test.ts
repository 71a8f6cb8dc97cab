import { expect, test } from 'vitest';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases, openHotel } from '../support/api';
import { ANNA, book, DOUBLE, SINGLE } from '../support/bookings';
import type { Client } from '../support/client';
import { signInByCall } from '../support/sign-in';
import { checkIn, checkOut, undoCheckOut } from '../support/stays';

const futureOf = async (guest: Client) => (await guest.call('GET /user/trips')).future.map(({ id }) => id);
const opens = async (client: Client, { number_booking }: { number_booking: string }) =>
  (await client.send('POST /booking/mybooking', { number_booking })).status === 200;

onBothDatabases('profile', (open) => {
  test('a new guest completes the profile, and its required fields then lock', async () => {
    const hotel = await open();
    const guest = await signInByCall(await hotel.visitor(), ANNA.phone);
    const semyon = { name: 'Семён', surname: 'Ёлкин-Королёв', email: 'semyon@example.com', phone: '8 900 111-22-33' };
    const mistakes: [object, number, string][] = [
      [{ name: 'R2D2' }, 400, 'name'],
      [{ surname: ' ' }, 400, 'surname'],
      [{ email: 'semyon @example.com' }, 400, 'email'],
      [{ email: undefined }, 400, 'email'],
      [{ fathername: '<b>' }, 400, 'fathername'],
      [{ birthday: '1990-02-30' }, 400, 'birthday'],
      [{ birthday: '2027-06-02' }, 400, 'birthday'],
      [{ phone: '+79005550000' }, 409, 'phone'],
    ];
    for (const [changes, status, field] of mistakes) {
      expect(await guest.refusal('PUT /user/updateuser', { ...semyon, ...changes })).toMatchObject({ status, field });
    }
    expect(await guest.call('GET /user/info')).toMatchObject({ status: 'new', name: '' });

    const saved = await guest.call('PUT /user/updateuser', {
      ...semyon,
      fathername: 'Петрович',
      birthday: '1990-07-07',
    });
    expect(saved).toMatchObject({ ...semyon, phone: ANNA.phone, status: 'registered', avatar: 'СЁ', marketing: false });
    expect(await guest.call('POST /user/profile', { token: guest.token })).toEqual({
      ...saved,
      birthday: '1990-07-07',
      paycard: 0,
      token: guest.token,
      token_request: guest.headers[HEADERS.visitor],
    });
    for (const [field, value] of Object.entries({ name: 'Иван', surname: 'Иванов', email: 'ivan@example.com' })) {
      const refusal = await guest.refusal('PUT /user/updateuser', { ...semyon, [field]: value });
      expect(refusal).toMatchObject({ status: 409, code: 'field_locked', field });
    }

    const changed = await guest.call('PUT /user/updateuser', { ...semyon, birthday: '', marketing: true });
    expect(changed).toMatchObject({ fathername: 'Петрович', birthday: null, marketing: true });
    expect(await guest.call('PUT /user/updateuser', { ...semyon, marketing: false })).toMatchObject({
      marketing: false,
    });
    const consents = await hotel.ctx.db.selectFrom('consents').select('kind').orderBy('id').execute();
    expect(consents).toEqual([{ kind: 'personal_data' }, { kind: 'marketing' }]);
  });

  test('a booking joins an account by its phone, and by the visit or the surname as well', async () => {
    const hotel = await open();
    const [here, elsewhere] = [await hotel.visitor(), await hotel.visitor()];
    const fromThisVisit = await book(here);
    const forAFriend = await book(here, { guest: { ...ANNA, phone: '+79005550000' } });
    const underHerSurname = await book(elsewhere, { guest: { ...ANNA, surname: 'ПРИМЕРОВА' } });
    const mistyped = await book(elsewhere, { guest: { ...ANNA, surname: 'Чужаков' }, rooms: [SINGLE] });
    const anna = hotel.nobody.with({ [HEADERS.account]: (await signInByCall(here, ANNA.phone)).token });
    const opened = () =>
      Promise.all([fromThisVisit, forAFriend, underHerSurname, mistyped].map((one) => opens(anna, one)));
    expect(await opened()).toEqual([true, false, false, false]);
    await anna.call('PUT /user/updateuser', ANNA);
    expect(await opened()).toEqual([true, false, true, false]);

    const order = mistyped.number_booking;
    expect(await anna.refusal('POST /user/book', { order })).toMatchObject({ status: 404 });
    const friends = { order: forAFriend.number_booking, temporary: here.headers[HEADERS.visitor] };
    expect(await anna.refusal('POST /user/book', friends)).toMatchObject({ status: 404 });
    const proof = { order: Number(order), temporary: elsewhere.headers[HEADERS.visitor] };
    const attach = () => anna.call('POST /user/book', proof);
    expect([await attach(), await attach()]).toEqual([{ attached: [order] }, { attached: [order] }]);
    expect(await opened()).toEqual([true, false, true, true]);
  });

  test("a booking made at the desk appears in the guest's account, unless the surnames differ", async () => {
    const hotel = await open();
    const staff = await hotel.staff();
    const before = await book(staff);
    const anna = await signInByCall(hotel.nobody, ANNA.phone);
    expect(await opens(anna, before)).toBe(true);

    await anna.call('PUT /user/updateuser', ANNA);
    const after = await book(staff, { start: '2027-06-05', finish: '2027-06-06' });
    await book(staff, { guest: { ...ANNA, surname: 'Чужаков' } });
    expect(await opens(anna, after)).toBe(true);
    expect(await futureOf(anna)).toEqual([after.number_booking, before.number_booking]);
  });

  test('trips are future or past, and only a past one can be removed, by its own guest', async () => {
    const hotel = await open();
    const anna = await hotel.guest();
    const id = (await book(anna, { rooms: [DOUBLE, DOUBLE, SINGLE] })).number_booking;
    const dropped = (await book(anna, { start: '2027-07-01', finish: '2027-07-02' })).number_booking;
    await anna.call('POST /booking/cancelbooking', { number_booking: dropped });
    expect(await anna.call('GET /user/trips')).toMatchObject({
      future: [{ id, nights: 2, description: 'double × 2, single', arrival: Date.parse('2027-06-10T11:00:00Z') }],
      past: [{ id: dropped, status: 'cancelled' }],
    });
    expect(await anna.refusal('GET /booking/deletefromlk', { id })).toMatchObject({
      status: 409,
      code: 'trip_not_over',
    });
    const stranger = await hotel.guest('+79005550000');
    expect(await stranger.refusal('GET /booking/deletefromlk', { id: dropped })).toMatchObject({ status: 404 });

    await checkIn(hotel, id);
    hotel.setTime('2027-06-11T09:00:00+03:00');
    await checkOut(hotel, id, { early: true });
    const left = { finish: '2027-06-12', nights: 2, stayed: { start: '2027-06-10', finish: '2027-06-11', nights: 1 } };
    const trips = (await anna.call('GET /user/trips')).past;
    expect([trips[0]!.stayed, trips[1]]).toMatchObject([undefined, left]);
    expect(await anna.call('POST /booking/mybooking', { number_booking: id })).toMatchObject(left);
    for (const past of [id, dropped, dropped]) {
      const reply = await anna.send('GET /booking/deletefromlk', { id: past });
      expect([reply.status, reply.headers.get('cache-control')]).toEqual([200, 'no-store']);
    }
    expect(await anna.call('GET /user/trips')).toEqual({ future: [], past: [] });
    expect(await opens(await hotel.staff(), { number_booking: dropped })).toBe(true);
    await undoCheckOut(hotel, id);
    expect(await futureOf(anna)).toEqual([id]);
  });
});

test("an account remembers its language, and the screen's default does not overwrite it", async () => {
  const { nobody } = await openHotel();
  const english = { id_lang: 2, code: 'en', lang: 'English' };
  expect(await nobody.call('GET /lang/language')).toEqual([{ id_lang: 1, code: 'ru', lang: 'Русский' }, english]);
  expect(await nobody.call('GET /lang/what')).toEqual(english);
  expect(await nobody.call('POST /lang/changelang', { id_lang: 1 })).toEqual({ token: null });

  const guest = await signInByCall(nobody, ANNA.phone, { lang: 'ru' });
  expect(await guest.call('GET /lang/what')).toMatchObject({ code: 'ru' });
  expect(await guest.call('POST /lang/changelang', { id_lang: 2 })).toEqual({ token: guest.token });
  expect(await guest.refusal('POST /lang/changelang', { id_lang: 3 })).toMatchObject({ status: 400, field: 'id_lang' });
  const again = await signInByCall(nobody, ANNA.phone, { lang: 'ru' });
  expect(await again.call('POST /user/profile', {})).toMatchObject({ language: 'en', code: 'en' });
});
