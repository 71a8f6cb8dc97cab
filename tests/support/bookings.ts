import type { NewBooking } from '@contract/api/bookings';
import type { Client } from './client';

export const ANNA = { name: 'Анна', surname: 'Примерова', phone: '+79001112233', email: 'anna@example.com' };
export const DOUBLE = { category: 'double', tariff: 'standard', adults: 2, children: [] };
export const SINGLE = { category: 'single', tariff: 'standard', adults: 1, children: [] };

/** Two nights in the test hotel's double room, at a visitor's price. */
export function bookingRequest(changes: Partial<NewBooking> = {}): NewBooking {
  const stay = { start: '2027-06-10', finish: '2027-06-12', rooms: [DOUBLE] };
  return { ...stay, guest: ANNA, payment: 'hotel', total: 2_000_000, consent: true, ...changes };
}

/** Books at whatever the price is now. */
export async function book(client: Client, changes: Partial<NewBooking> = {}) {
  const request = bookingRequest(changes);
  const { total } = await client.call('POST /booking/quote', request);
  return client.call('POST /booking/newbooking', { ...request, total });
}
