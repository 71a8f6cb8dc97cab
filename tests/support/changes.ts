import { book, DOUBLE } from './bookings';
import type { Client } from './client';
import { TEST_HOTEL, type TestHotel } from './hotel';
import { payOnline } from './payments';

export const ARRIVAL_DAY = '2027-06-10T00:00:00+03:00';
export const SAVER = { ...DOUBLE, tariff: 'saver' };
export const tariffs = [{ id: 'standard' }, { id: 'saver', irrevocable: true }];
export const dearer = {
  categories: TEST_HOTEL.categories.map((category) => ({ ...category, price: category.price + 2000 })),
};

/** Rooms of a category that are on sale on a night of June. */
export async function freeOn(hotel: TestHotel, day: number, category = 'double') {
  const search = { start: `2027-06-${day}`, finish: `2027-06-${day + 1}`, rooms: [{ adults: 1 }] };
  const { rooms } = await hotel.nobody.call('POST /booking/available', search);
  return rooms[0]?.offers.find((offer) => offer.category === category)?.free ?? 0;
}

export async function prepay(client: Client, changes: object = {}) {
  const { number_booking } = await book(client, { payment: 'online', ...changes });
  await payOnline(client, number_booking);
  return { number_booking };
}
