import Type, { type Static } from 'typebox';
import { WEEKDAYS } from '../dates';
import { ALLERGENS, ORDER_KINDS } from '../orders';
import { Day, Kopecks, Nullable, OneOf, RowId, Slug, TimeOfDay, type Calls } from '../schema';

const Hours = Type.Array(Type.Object({ from: TimeOfDay, to: TimeOfDay, weekdays: Type.Array(OneOf(WEEKDAYS)) }));
export type Hours = Static<typeof Hours>;

const sectionFields = { name: Type.String(), intro: Type.String(), cover: Nullable(Type.String()) };

const itemFields = {
  id: Slug,
  name: Type.String(),
  description: Type.String(),
  picture: Nullable(Type.String()),
  price: Kopecks,
  /** False while staff keep it on the stop list. */
  available: Type.Boolean(),
};

const Treatment = Type.Object({ ...itemFields, minutes: Type.Integer() });
export type Treatment = Static<typeof Treatment>;
const Spa = Type.Object({ ...sectionFields, hours: Hours, treatments: Type.Array(Treatment) });
export type Spa = Static<typeof Spa>;

const Dish = Type.Object({
  ...itemFields,
  grams: Nullable(Type.Integer()),
  kcal: Nullable(Type.Integer()),
  allergens: Type.Array(OneOf(ALLERGENS)),
});
export type Dish = Static<typeof Dish>;
const Restaurant = Type.Object({
  ...sectionFields,
  hours: Hours,
  lead_minutes: Type.Integer(),
  max_persons: Type.Integer(),
  menu: Type.Array(Type.Object({ id: Slug, name: Type.String(), dishes: Type.Array(Dish) })),
});
export type Restaurant = Static<typeof Restaurant>;

const Extra = Type.Object({ ...itemFields, max: Type.Integer() });
export type Extra = Static<typeof Extra>;

/** `price` is that of the cheapest place. */
const Ride = Type.Object({
  ...itemFields,
  seats: Type.Integer(),
  places: Type.Array(
    Type.Object({
      id: Slug,
      name: Type.String(),
      price: Kopecks,
      /** The most points that may go towards the price. */
      points: Type.Integer(),
      needs_address: Type.Boolean(),
    }),
  ),
});
export type Ride = Static<typeof Ride>;
const Services = Type.Object({ ...sectionFields, extras: Type.Array(Extra), rides: Type.Array(Ride) });
export type Services = Static<typeof Services>;

const Times = Type.Object({
  days: Type.Array(Type.Object({ date: Day, free: Type.Boolean() })),
  /** The day asked for, or else the first one with a free time. */
  date: Day,
  times: Type.Array(TimeOfDay),
});
export type Times = Static<typeof Times>;

export const orderCatalogCalls = {
  'GET /spa/treatments': { summary: 'The spa and its treatments', output: Spa },
  'GET /restaurant/menu': { summary: 'The restaurant and its menu', output: Restaurant },
  'GET /services/list': { summary: 'Extra services, taxis and transfers', output: Services },
  'GET /taxi/description': { summary: 'Taxis and transfers, with their places and prices', output: Type.Array(Ride) },
  'GET /orders/times': {
    summary: 'The days and times at which something can really be ordered',
    input: Type.Object({
      kind: OneOf(ORDER_KINDS),
      item: Type.Optional(Slug),
      date: Type.Optional(Day),
      /** The order being changed, whose own time counts as free. */
      order: Type.Optional(RowId),
    }),
    output: Times,
  },
} satisfies Calls;
