import { Tariff } from './hotel';
import Type, { type Static } from 'typebox';
import { type Calls, Day, Kopecks, Language, Nullable, OneOf, Slug } from '../schema';
import {
  ChildAge,
  discountFields,
  forGuest,
  Itinerary,
  Party,
  PAYMENT_CHOICES,
  priceFields,
  PromoCode,
  roomsPerBooking,
  Terms,
} from './itinerary';

const Currency = Type.String({ pattern: '^[A-Za-z]{3}$' });

/** What became of a promo code. `message` describes the discount, or says why there is none. */
const PromoResult = Type.Object({
  code: Type.String(),
  applied: Type.Boolean(),
  message: Type.String(),
  /** The tariffs that it opens for these dates. */
  tariffs: Type.Optional(Type.Array(Tariff)),
});
export type PromoResult = Static<typeof PromoResult>;

/** For display only: every sum in the API is in kopecks, and every charge in roubles. */
const Exchange = Type.Object({
  currency: Type.String(),
  rate: Type.Number({ description: 'Roubles for one unit' }),
  date: Day,
});
export type Exchange = Static<typeof Exchange>;

const Search = Type.Object({
  start: Day,
  finish: Day,
  rooms: Type.Array(Party, roomsPerBooking),
  ...discountFields,
  ...forGuest,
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

const STAY_RULES = ['min_nights', 'no_arrival'] as const;

const Alternative = Type.Object({ start: Day, finish: Day, total: Kopecks });
export type Alternative = Static<typeof Alternative>;

/** Free rooms that a stay rule keeps from being offered. */
const Restriction = Type.Object({
  rule: OneOf(STAY_RULES),
  categories: Type.Array(Slug),
  message: Type.String(),
  /** The nearest stay on which one of them can be had. */
  instead: Nullable(Type.Object({ start: Day, finish: Day })),
});
export type Restriction = Static<typeof Restriction>;

const Availability = Type.Object({
  nights: Type.Integer(),
  rooms: Type.Array(Type.Object({ offers: Type.Array(Offer) })),
  /** Why nothing is offered. */
  obstacle: Nullable(OneOf(['sold_out', 'capacity', ...STAY_RULES])),
  alternatives: Type.Array(Alternative),
  /** The mildest first. */
  restrictions: Type.Optional(Type.Array(Restriction)),
  promo: Nullable(PromoResult),
  exchange: Nullable(Exchange),
});
export type Availability = Static<typeof Availability>;

/** The stay rules that hold for guests on some night. */
export const nightRules = {
  /** The shortest stay that may include this night. */
  min_nights: Type.Optional(Type.Integer()),
  no_arrival: Type.Optional(Type.Boolean()),
};

export const CalendarNight = Type.Object({
  night: Day,
  price: Nullable(Kopecks),
  /** There is no price because the guests do not fit, on any night. */
  too_many_guests: Type.Optional(Type.Boolean()),
  ...nightRules,
});
export type CalendarNight = Static<typeof CalendarNight>;

const Quote = Type.Object({
  ...priceFields,
  payments: Type.Array(OneOf(PAYMENT_CHOICES)),
  /** What is paid now with the payment `part`. */
  prepayment: Type.Optional(Kopecks),
  promo: Nullable(PromoResult),
  max_points: Type.Integer(),
  points_balance: Type.Integer(),
  /** Why booking it now would be refused, though it has a price. */
  refusal: Nullable(Type.Object({ code: Type.String(), message: Type.String() })),
});
export type Quote = Static<typeof Quote>;

export const EXTRA_UNITS = ['stay', 'night', 'guest', 'guest_night'] as const;
const Extra = Type.Object({
  id: Slug,
  name: Type.String(),
  description: Type.String(),
  price: Kopecks,
  per: OneOf(EXTRA_UNITS),
  max: Type.Integer(),
  /** It is not sold once check-in time has come. */
  early_check_in: Type.Boolean(),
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
    input: Type.Object({ start: Day, finish: Day, rooms: Type.Array(Party, roomsPerBooking), ...forGuest }),
    output: Type.Array(CalendarNight),
  },
  'POST /booking/quote': {
    summary: 'The itemised price and terms of a stay',
    input: Type.Object({ ...Itinerary.properties, ...forGuest }),
    output: Quote,
  },
  'POST /booking/promo-dates': {
    summary: 'How a promo code suits some dates and guests, and the nearest free dates that it does suit',
    input: Type.Object({
      promo: PromoCode,
      start: Day,
      finish: Day,
      rooms: Type.Array(Party, roomsPerBooking),
      ...forGuest,
    }),
    output: Type.Object({
      ...PromoResult.properties,
      /** The only categories that it is for; empty if it is for all. */
      categories: Type.Array(Type.String()),
      /** Null if the dates suit it already, or none do. */
      suitable: Nullable(Type.Object({ start: Day, finish: Day })),
    }),
  },
  'POST /booking/check-promo': {
    summary: 'Whether the caller can use a promo code, for some dates and categories if they are given',
    input: Type.Object({
      promo: PromoCode,
      start: Type.Optional(Day),
      finish: Type.Optional(Day),
      categories: Type.Optional(Type.Array(Slug, roomsPerBooking)),
    }),
    output: Type.Object({ ...PromoResult.properties, percent: Nullable(Type.Number()), amount: Nullable(Kopecks) }),
  },
  'GET /currency/rates': { summary: 'The currencies in which prices can be shown', output: Type.Array(Exchange) },
  'POST /tariff/irrevocable': {
    summary: 'Whether a tariff is irrevocable, and the terms that really apply to it',
    input: Type.Object({ id: Slug }),
    output: Type.Object({ id: Slug, irrevocable: Type.Boolean(), terms: Type.String() }),
  },
  'GET /booking/dopservices': {
    summary: 'Extras that can be added to a booking. Prices are in kopecks, and the same for every guest and currency',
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
