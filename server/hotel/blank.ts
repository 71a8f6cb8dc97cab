import type { HotelDocument } from '@contract/hotel-document';

/** Stands in until the first run has stored a hotel. It has no rooms, so nothing can be sold. */
export const BLANK_HOTEL: HotelDocument = {
  name: 'Foyer',
  timezone: 'Europe/Moscow',
  categories: [{ id: 'room', rooms: 0, price: 0 }],
};
