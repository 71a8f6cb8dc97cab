import Type, { type Static } from 'typebox';
import { Day, Done, Instant, Kopecks, Nullable, OneOf, Slug, TimeOfDay, type Calls } from '../schema';

const Named = Type.Object({ id: Slug, name: Type.String() });

const Category = Type.Object({
  id: Slug,
  name: Type.String(),
  description: Type.String(),
  photos: Type.Array(Type.String()),
  area: Nullable(Type.Number()),
  adults: Type.Integer(),
  children: Type.Integer(),
  extra_beds: Type.Integer(),
  /** This category's own price for an extra bed, which overrides the hotel's. */
  extra_bed_price: Type.Optional(Kopecks),
  beds: Type.Array(Named),
  amenities: Type.Array(Type.String()),
});
export type Category = Static<typeof Category>;

export const Tariff = Type.Object({
  id: Slug,
  name: Type.String(),
  description: Type.String(),
  irrevocable: Type.Boolean(),
  meal: Nullable(Slug),
  min_nights: Type.Integer(),
});
export type Tariff = Static<typeof Tariff>;

const Meal = Type.Object({
  id: Slug,
  name: Type.String(),
  price: Kopecks,
  child_prices: Type.Optional(
    Type.Array(Type.Object({ from_age: Type.Integer(), to_age: Type.Integer(), price: Kopecks })),
  ),
});
export type Meal = Static<typeof Meal>;

const HotelInfo = Type.Object({
  name: Type.String(),
  tagline: Type.String(),
  timezone: Type.String(),
  now: Instant,
  today: Day,
  /** Yesterday's date while a walk-in can still have that night; otherwise null. */
  night_in_progress: Nullable(Day),
  last_arrival: Day,
  max_nights: Type.Integer(),
  check_in: TimeOfDay,
  check_out: TimeOfDay,
  key_pickup: Type.String(),
  phone: Nullable(Type.String()),
  /** The number to ring when nobody answers at the desk. */
  duty_phone: Nullable(Type.String()),
  email: Nullable(Type.String()),
  website: Nullable(Type.String()),
  address: Type.String(),
  /** Where a guest's own phone reaches this portal. */
  public_url: Type.String(),
  brand: Type.Object({
    color: Type.String(),
    logo: Nullable(Type.String()),
    cover: Nullable(Type.String()),
    cover_portrait: Nullable(Type.String()),
  }),
  sandbox: Type.Boolean(),
  /** What this hotel offers; screens for anything else are hidden. */
  features: Type.Array(Type.String()),
  member_discount: Type.Number(),
  child_rules: Type.Object({ free_up_to_age: Type.Integer(), cot_up_to_age: Type.Integer() }),
  extra_bed_price: Kopecks,
  categories: Type.Array(Category),
  /** The public tariffs. Those that need a promo code are left out. */
  tariffs: Type.Array(Tariff),
  meals: Type.Array(Meal),
});
export type HotelInfo = Static<typeof HotelInfo>;

export const WarningCode = OneOf(['job_late', 'feed_unread', 'clock_jumped', 'sender_refused']);
export type WarningCode = Static<typeof WarningCode>;

const Health = Type.Object({
  ...Done.properties,
  /** Background work that is not being done, each with its job's name or listing's id. Left out if there is none. */
  warnings: Type.Optional(Type.Array(Type.Object({ code: WarningCode, subject: Type.Optional(Type.String()) }))),
});

export const hotelCalls = {
  'GET /health': { summary: 'Whether the server and its database answer', output: Health },
  'GET /hotel': { summary: 'The hotel, its rooms and its tariffs', output: HotelInfo },
} satisfies Calls;
