import { expect, test } from 'vitest';
import { DAY_MS } from '@contract/dates';
import { openHotel } from '../support/api';
import { book, bookingRequest, DOUBLE, SINGLE } from '../support/bookings';

// Fields, messages and constants of the specification that no larger story checks.

const IN_RUSSIAN = { 'accept-language': 'ru' };

test("a visitor's token ends after a day", async () => {
  const hotel = await openHotel();
  const [fresh, stale] = [await hotel.visitor(), await hotel.visitor()];
  hotel.advance(DAY_MS - 1);
  expect(await fresh.call('GET /booking/list')).toEqual([]);
  hotel.advance(1);
  expect(await stale.refusal('GET /booking/list')).toMatchObject({ status: 401, code: 'no_visitor_token' });
});

test('a refusal tells one room that has gone from a hotel that is full', async () => {
  const hotel = await openHotel();
  const visitor = await hotel.visitor();
  const single = bookingRequest({ rooms: [SINGLE] });
  const refusal = () => visitor.refusal('POST /booking/newbooking', single);
  await book(visitor, { rooms: [SINGLE] });
  expect(await refusal()).toMatchObject({
    code: 'sold_out',
    message: expect.stringMatching(/^This room is not avail/),
  });
  await book(visitor, { rooms: [DOUBLE, DOUBLE, DOUBLE] });
  expect(await refusal()).toMatchObject({ message: 'We are sold out on your dates. Please try other dates' });
});

test('too many children, and a malformed field, are named as such', async () => {
  const visitor = await (await openHotel()).visitor();
  const request = bookingRequest();
  const refusal = async (changes: object) =>
    (await visitor.refusal('POST /booking/newbooking', { ...request, ...changes })).message;
  expect(await refusal({ rooms: [{ ...DOUBLE, children: [1, 2, 3] }] })).toContain('maximum capacity with children');
  const search = { ...request, currency: '€' };
  expect(await visitor.refusal('POST /booking/available', search, IN_RUSSIAN)).toMatchObject({
    message: 'currency: Некорректно заполнено поле',
  });
});

test('the profile and a past trip have the fields that the specification names', async () => {
  const guest = await (await openHotel({ settings: 'demo' })).guest();
  const { number_booking } = await book(guest);
  await guest.call('POST /booking/cancelbooking', { number_booking });
  expect(await guest.call('POST /user/profile', { token: guest.token })).toMatchObject({
    introduction: 'Анна Примерова',
    guestcard: null,
    guestclub: { status: 1 },
  });
  expect((await guest.call('GET /user/trips')).past).toMatchObject([
    {
      id: number_booking,
      arrival: Date.parse('2027-06-10T14:00:00+03:00'),
      checkout: Date.parse('2027-06-12T12:00:00+03:00'),
      status: 'cancelled',
      img: expect.stringMatching(/^\/media\//),
    },
  ]);
});
