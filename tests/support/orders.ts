import type { OrderRequest } from '@contract/api/orders';
import { book } from './bookings';
import type { Client } from './client';
import type { TestHotel } from './hotel';
import { checkIn } from './stays';

/** The sections of a hotel file that sell something. */
export const SHOPS = {
  spa: {
    hours: [{ from: '09:00', to: '21:00' }],
    treatments: [
      { id: 'massage', name: { ru: 'Массаж', en: 'Massage' }, minutes: 60, price: 5000 },
      { id: 'stones', name: 'Stones', minutes: 90, price: 7000 },
      { id: 'sauna', name: 'Sauna', minutes: 60, price: 3000, capacity: 1 },
    ],
  },
  restaurant: {
    menu: [
      {
        id: 'soups',
        name: 'Soups',
        dishes: [
          { id: 'borscht', name: 'Borscht', price: 600, grams: 350, kcal: 320, allergens: ['milk'] },
          { id: 'bisque', name: 'Bisque', price: 1500 },
          { id: 'broth', name: 'Broth', price: 450 },
        ],
      },
      { id: 'drinks', name: 'Drinks', dishes: [{ id: 'tea', name: 'Tea', price: 550.5 }] },
    ],
  },
  services: {
    extras: [{ id: 'bicycle', name: 'Bicycle', price: 900, max: 2 }],
    rides: [
      {
        id: 'taxi',
        name: 'Taxi',
        seats: 3,
        places: [
          { id: 'airport', name: { ru: 'Аэропорт', en: 'Airport' }, price: 3000 },
          { id: 'town', name: 'In town', price: 800, needsAddress: true },
        ],
      },
    ],
  },
};

export const one = (id: string) => [{ id, quantity: 1 }];

const WHEN = { date: '2027-06-10', time: '18:00', payment: 'hotel' } as const;
export const MASSAGE: OrderRequest = { ...WHEN, kind: 'spa', items: one('massage'), total: 500_000 };
export const DINNER: OrderRequest = {
  ...WHEN,
  kind: 'food',
  items: [{ id: 'borscht', quantity: 2 }],
  delivery: 'table',
  name: 'Анна',
  persons: 2,
  total: 120_000,
};
export const TAXI: OrderRequest = {
  ...WHEN,
  kind: 'service',
  items: one('taxi'),
  place: 'airport',
  direction: 'from_hotel',
  total: 300_000,
};

/** Orders at whatever the price is now. */
export async function order(guest: Client, base: OrderRequest, changes: Partial<OrderRequest> = {}) {
  const request = { ...base, ...changes };
  const { total } = await guest.call('POST /orders/quote', request);
  return guest.call('POST /orders/create', { ...request, total });
}

/** A guest who stays 10–12 June 2027 in a double room. */
export async function guestInHouse(hotel: TestHotel) {
  const booking = await book(await hotel.guest());
  const [door] = await checkIn(hotel, booking.number_booking);
  return { guest: await hotel.guest(), booking, door };
}
