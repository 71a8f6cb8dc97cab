import Type, { type Static } from 'typebox';
import { WEEKDAYS } from '../dates';
import { type Calls, Day, Done, Kopecks, Nullable, OneOf, RowId, Slug, TimeOfDay } from '../schema';
import { BOOKING_STATUSES } from './bookings';
import { Door, Reason } from './desk-rows';
import { nightRules } from './search';

/** A run of nights: a booking's, a repair's, or those of a stay in a channel's feed. `finish` is the morning after the last. */
const Bar = Type.Object({
  start: Day,
  finish: Day,
  label: Type.String(),
  kind: OneOf([...BOOKING_STATUSES, 'outage', 'feed']),
  number_booking: Nullable(Type.String()),
  outage_id: Nullable(RowId),
  feed_stay_id: Type.Optional(RowId),
  stay: Type.Optional(
    Type.Object({
      version: Type.Integer(),
      position: Type.Integer(),
      category: Slug,
      /** The dates of the whole stay. The bar may show only a part of it. */
      start: Day,
      finish: Day,
      /** How many rooms its booking has. */
      rooms: Type.Integer(),
      /** A linked system manages it, so only its door can be changed here. */
      managed_elsewhere: Type.Optional(Type.Literal(true)),
    }),
  ),
  /** These nights are not the stay's own, but are taken by its early check-in or late check-out, or by its overstaying. */
  beyond: Type.Optional(OneOf(['early', 'late', 'overdue'])),
  /** An early check-in at its start, and a late check-out at its end. */
  early: Type.Optional(TimeOfDay),
  late: Type.Optional(TimeOfDay),
  /** The stay's doors before and after these nights, by a move that is made or planned. */
  from_door: Type.Optional(Type.String()),
  to_door: Type.Optional(Type.String()),
});
export type Bar = Static<typeof Bar>;

const ChartNight = Type.Object({
  night: Day,
  /** Negative when overbooked. */
  free: Type.Integer(),
  price: Kopecks,
  price_set: Type.Boolean(),
  closed: Type.Boolean(),
  ...nightRules,
});
export type ChartNight = Static<typeof ChartNight>;

const ChartDoor = Type.Object({
  door: Type.String(),
  dirty: Type.Boolean(),
  occupied: Type.Boolean(),
  bars: Type.Array(Bar),
});
export type ChartDoor = Static<typeof ChartDoor>;

const ChartCategory = Type.Object({
  id: Slug,
  name: Type.String(),
  rooms: Type.Integer(),
  has_doors: Type.Boolean(),
  /** Only a linked system sells it, at prices of its own. */
  linked: Type.Optional(Type.Literal(true)),
  nights: Type.Array(ChartNight),
  doors: Type.Array(ChartDoor),
  /** What has no door yet, packed into rows that do not overlap. */
  lanes: Type.Array(Type.Array(Bar)),
});
export type ChartCategory = Static<typeof ChartCategory>;

/** The first and the last night. */
const nightRange = { from: Day, to: Day };
const outageFields = { door: Type.Optional(Door), ...nightRange, reason: Reason };
const Price = Type.Integer({ minimum: 100, maximum: 1e10, description: 'Kopecks' });
const rateFields = {
  categories: Type.Array(Slug, { minItems: 1, maxItems: 200 }),
  ...nightRange,
  weekdays: Type.Optional(Type.Array(OneOf(WEEKDAYS), { minItems: 1, maxItems: 7 })),
};

export const deskChartCalls = {
  'GET /desk/chart': {
    summary: 'Rooms by night, for up to 62 nights. `feeds` adds the stays that other channels have sold',
    input: Type.Object({ start: Day, finish: Day, feeds: Type.Optional(Type.Boolean()) }),
    output: Type.Array(ChartCategory),
  },
  'POST /desk/rooms/state': {
    summary: 'Mark a room clean or dirty',
    input: Type.Object({ category: Slug, door: Door, dirty: Type.Boolean() }),
    output: Done,
  },
  'POST /desk/rooms/outage': {
    summary: 'Take a room out of service. A sold-out night is refused with `would_overbook` unless `overbook` is set',
    input: Type.Object({ category: Slug, ...outageFields, overbook: Type.Optional(Type.Boolean()) }),
    output: Type.Object({ id: RowId }),
  },
  'POST /desk/rooms/outage/end': {
    summary: 'Put a room back in service',
    input: Type.Object({ id: RowId }),
    output: Done,
  },
  'POST /desk/rates': {
    summary: "Close or open sales, or set a price, for a range of nights. A null price returns to the hotel file's",
    input: Type.Object({
      ...rateFields,
      price: Type.Optional(Nullable(Price)),
      closed: Type.Optional(Type.Boolean()),
      check_price: Type.Optional(
        Type.Boolean({ description: "Refuse with `unusual_price` what is below half or above double a night's price" }),
      ),
    }),
    output: Done,
  },
} satisfies Calls;

export const deskChartForms = {
  deskOutage: Type.Object(outageFields),
  deskRates: Type.Object({
    ...rateFields,
    action: OneOf(['price', 'reset', 'close', 'open']),
    price: Type.Optional(Price),
  }),
};
