import Type, { type Static } from 'typebox';
import { Day, Kopecks, Language, Nullable, OneOf, Slug, type Calls } from '../schema';
import { ChildAge, Party, PAYMENT_CHOICES, priceFields, roomsPerBooking, Stay, Terms } from './stay';

const Currency = Type.String({ pattern: '^[A-Za-z]{3}$' });

const Search = Type.Object({
  start: Day,
  finish: Day,
  rooms: Type.Array(Party, roomsPerBooking),
  promo: Type.Optional(Type.String({ maxLength: 64 })),
  currency: Type.Optional(Currency),
  lang: Type.Optional(Language),
});
export type Search = Static<typeof Search>;

const Offer = Type.Object({
  category: Slug,
  tariff: Slug,
  free: Type.Integer(),
  total: Kopecks,
  before_discount: Kopecks,
  /** Extra beds that this party needs; their price is in the total. */
  extra_beds: Type.Integer(),
  terms: Terms,
});
export type Offer = Static<typeof Offer>;

const Availability = Type.Object({
  nights: Type.Integer(),
  rooms: Type.Array(Type.Object({ offers: Type.Array(Offer) })),
  /** Why nothing is offered. */
  obstacle: Nullable(OneOf(['sold_out', 'capacity', 'min_nights'])),
  alternatives: Type.Array(Type.Object({ start: Day, finish: Day, total: Kopecks })),
});
export type Availability = Static<typeof Availability>;

const CalendarNight = Type.Object({ night: Day, price: Nullable(Kopecks) });
export type CalendarNight = Static<typeof CalendarNight>;

const Quote = Type.Object({ ...priceFields, payments: Type.Array(OneOf(PAYMENT_CHOICES)) });
export type Quote = Static<typeof Quote>;

export const EXTRA_UNITS = ['stay', 'night', 'guest', 'guest_night'] as const;
const Extra = Type.Object({
  id: Slug,
  name: Type.String(),
  description: Type.String(),
  price: Kopecks,
  per: OneOf(EXTRA_UNITS),
  max: Type.Integer(),
});
export type Extra = Static<typeof Extra>;

const stayInCategory = { category: Slug, start: Day, finish: Day };

export const searchCalls = {
  'POST /booking/available': {
    summary: 'What can be booked for some dates and guests',
    input: Search,
    output: Availability,
  },
  'POST /booking/calendar': {
    summary: "Each night's lowest price; null when the night is sold out",
    input: Type.Object({ start: Day, finish: Day, rooms: Type.Array(Party, roomsPerBooking) }),
    output: Type.Array(CalendarNight),
  },
  'POST /booking/quote': { summary: 'The itemised price and terms of a stay', input: Stay, output: Quote },
  'GET /booking/dopservices': {
    summary: 'Extras that can be added to a booking',
    input: Type.Object({
      id_guest: Type.Optional(Type.String({ maxLength: 64 })),
      currency: Type.Optional(Currency),
      lang: Type.Optional(Language),
    }),
    output: Type.Array(Extra),
  },
  'POST /category-room/price-dopbed': {
    summary: 'The price of an extra bed',
    input: Type.Object(stayInCategory),
    output: Type.Object({ max: Type.Integer(), per_night: Kopecks, total: Kopecks }),
  },
  'POST /category-room/price-child': {
    summary: 'What a child of some age adds to a room that holds `adults` adults',
    input: Type.Object({ ...stayInCategory, age: ChildAge, adults: Type.Optional(Party.properties.adults) }),
    output: Type.Object({
      counts_as_adult: Type.Boolean(),
      cot_available: Type.Boolean(),
      extra_beds: Type.Integer(),
      total: Kopecks,
    }),
  },
} satisfies Calls;
