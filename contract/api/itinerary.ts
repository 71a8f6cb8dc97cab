import Type, { type Static } from 'typebox';
import {
  MAX_ADULTS_PER_ROOM,
  MAX_CHILD_AGE,
  MAX_CHILDREN_PER_ROOM,
  MAX_ROOMS_FOR_STAFF,
  MAX_ROOMS_PER_BOOKING,
} from '../limits';
import { Day, Instant, Kopecks, Nullable, OneOf, RowId, Slug } from '../schema';

export const ChildAge = Type.Integer({ minimum: 0, maximum: MAX_CHILD_AGE });

const partyFields = {
  adults: Type.Integer({ minimum: 1, maximum: MAX_ADULTS_PER_ROOM }),
  children: Type.Optional(Type.Array(ChildAge, { maxItems: MAX_CHILDREN_PER_ROOM })),
};

/** Who stays in one room. */
export const Party = Type.Object(partyFields);
export type Party = Static<typeof Party>;

export const roomsPerBooking = { minItems: 1, maxItems: MAX_ROOMS_PER_BOOKING };

/** Only staff get past `MAX_ROOMS_PER_BOOKING`, which the server checks. */
export const roomsForStaff = { minItems: 1, maxItems: MAX_ROOMS_FOR_STAFF };

export const RoomChoice = Type.Object({
  category: Slug,
  tariff: Slug,
  ...partyFields,
  bed: Type.Optional(Slug),
  meal: Type.Optional(Slug),
  extra_beds: Type.Optional(Type.Integer({ minimum: 0, maximum: MAX_ADULTS_PER_ROOM })),
  cots: Type.Optional(Type.Integer({ minimum: 0, maximum: MAX_CHILDREN_PER_ROOM })),
});
export type RoomChoice = Static<typeof RoomChoice>;

export const ExtraChoice = Type.Object({ id: Slug, quantity: Type.Integer({ minimum: 1, maximum: 20 }) });
export type ExtraChoice = Static<typeof ExtraChoice>;

export const ExtraChoices = Type.Array(ExtraChoice, { maxItems: 30 });
export const PromoCode = Type.String({ maxLength: 64 });

export const discountFields = {
  promo: Type.Optional(PromoCode),
  /** Whole points. Asking for more than may be spent spends the most that may. */
  points: Type.Optional(Type.Integer({ minimum: 0, maximum: 1e9 })),
};

/** Everything that decides a price. */
export const itineraryFields = {
  start: Day,
  finish: Day,
  rooms: Type.Array(RoomChoice, roomsForStaff),
  extras: Type.Optional(ExtraChoices),
  ...discountFields,
};
export const Itinerary = Type.Object(itineraryFields);
export type Itinerary = Static<typeof Itinerary>;

/** The cancellation terms that really apply to one room, after the hotel's legal settings. */
export const Terms = Type.Object({
  /** Null when cancelling is never, or no longer, free. */
  free_until: Nullable(Instant),
  penalty: Kopecks,
  prepaid: Type.Boolean(),
  /** The part of the room's price that is paid on booking, if the tariff asks for only a part. */
  prepayment: Type.Optional(Kopecks),
});
export type Terms = Static<typeof Terms>;

export const LINE_KINDS = ['night', 'extra_bed', 'meal', 'extra'] as const;
export type LineKind = (typeof LINE_KINDS)[number];

export const PriceLine = Type.Object({
  kind: OneOf(LINE_KINDS),
  /** The room's position in the booking; null for an extra. */
  room: Nullable(Type.Integer()),
  night: Nullable(Day),
  title: Type.String(),
  quantity: Type.Integer(),
  before_discount: Kopecks,
  total: Kopecks,
});
export type PriceLine = Static<typeof PriceLine>;

export const DISCOUNT_KINDS = ['member', 'promo', 'points', 'agreed'] as const;
export const Discount = Type.Object({ kind: OneOf(DISCOUNT_KINDS), amount: Kopecks });
export type Discount = Static<typeof Discount>;

export const PricedRoom = Type.Object({
  position: Type.Integer(),
  category: Slug,
  category_name: Type.String(),
  photo: Nullable(Type.String()),
  area: Nullable(Type.Number()),
  tariff: Slug,
  tariff_name: Type.String(),
  /** Set if the tariff is one that a code opens, which `GET /hotel` does not list. `meal` is the one that it includes. */
  by_code: Type.Optional(Type.Object({ meal: Nullable(Slug) })),
  adults: Type.Integer(),
  children: Type.Array(Type.Integer()),
  bed: Nullable(Slug),
  bed_name: Nullable(Type.String()),
  meal: Nullable(Slug),
  meal_name: Nullable(Type.String()),
  extra_beds: Type.Integer(),
  cots: Type.Integer(),
  /** What the price includes besides the meal. */
  includes: Type.Array(Type.String()),
  total: Kopecks,
  terms: Terms,
});
export type PricedRoom = Static<typeof PricedRoom>;

export const priceFields = {
  start: Day,
  finish: Day,
  nights: Type.Integer(),
  rooms: Type.Array(PricedRoom),
  extras: Type.Array(ExtraChoice),
  lines: Type.Array(PriceLine),
  before_discount: Kopecks,
  discounts: Type.Array(Discount),
  /** The points that pay for part of it. */
  points: Type.Integer(),
  total: Kopecks,
  /** What cancelling at this moment would cost, by the rooms' terms. */
  cancellation_cost: Kopecks,
};

export const Price = Type.Object(priceFields);
export type Price = Static<typeof Price>;

/** Lets staff price and book as this signed-in guest would: at the member's price, and with their points. */
export const forGuest = { for_guest: Type.Optional(RowId) };

/** `part`: the tariff's prepayment online, and the rest at the hotel. */
export const PAYMENT_CHOICES = ['hotel', 'online', 'invoice', 'part'] as const;
export type PaymentChoice = (typeof PAYMENT_CHOICES)[number];
