import Type, { type Static } from 'typebox';
import { MAX_WISHES_LENGTH } from '../limits';
import {
  type Calls,
  Day,
  Email,
  Formatted,
  Kopecks,
  Language,
  Nullable,
  OneOf,
  PersonName,
  Phone,
  Slug,
  TimeOfDay,
} from '../schema';
import { WAYS_IN } from '../sources';
import { Company } from './bookings';
import { Door, Reason } from './desk-rows';
import { ExtraChoices, Price, RoomChoice, roomsForStaff } from './itinerary';

/** A price that staff have agreed with the guest: the kind of deal, its sum and the reason. */
export const Deal = Type.Object({
  total: Type.Optional(Kopecks),
  discount: Type.Optional(Kopecks),
  percent: Type.Optional(Type.Number({ minimum: 0, maximum: 100 })),
  reason: Type.Optional(Reason),
});
export type Deal = Static<typeof Deal>;

const wishFields = {
  start: Day,
  finish: Day,
  rooms: Type.Array(Type.Object({ ...RoomChoice.properties, door: Type.Optional(Door) }), roomsForStaff),
  extras: Type.Optional(ExtraChoices),
  deal: Type.Optional(Deal),
};

const Site = Type.Object({
  name: Formatted('not-blank', 60),
  number: Type.Optional(Formatted('not-blank', 60)),
  collected: Type.Optional(Kopecks),
});

const buyerFields = {
  via: OneOf(WAYS_IN),
  site: Type.Optional(Site),
  guest: Type.Object({
    name: PersonName,
    surname: PersonName,
    phone: Type.Optional(Phone),
    email: Type.Optional(Email),
  }),
  company: Type.Optional(Company),
  wishes: Type.Optional(Type.String({ maxLength: MAX_WISHES_LENGTH })),
  arrival_time: Type.Optional(TimeOfDay),
  /** The language of the guest's letters. */
  guest_lang: Type.Optional(Language),
  consent: Type.Optional(Type.Boolean()),
};

const FreeCategory = Type.Object({
  id: Slug,
  name: Type.String(),
  /** How many rooms are free, even if sales are closed. */
  free: Type.Integer(),
  /** The price of the stay, before any tariff. */
  price: Kopecks,
  adults: Type.Integer(),
  tariffs: Type.Array(Type.Object({ id: Slug, name: Type.String() })),
  /** The doors that are free on every night; null if the category lists no doors. */
  doors: Nullable(Type.Array(Type.String())),
});
export type FreeCategory = Static<typeof FreeCategory>;

export const deskSaleCalls = {
  'GET /desk/sale/rooms': {
    summary: 'What staff can sell for some dates',
    input: Type.Object({ start: Day, finish: Day }),
    output: Type.Array(FreeCategory),
  },
  'GET /desk/sale/sites': { summary: 'The travel sites that are known by name', output: Type.Array(Type.String()) },
  'POST /desk/sale/quote': {
    summary: 'The price of a booking at the desk. It refuses what booking would',
    input: Type.Object({ ...wishFields, collected: Type.Optional(Kopecks) }),
    output: Type.Object({
      ...Price.properties,
      usual_total: Kopecks,
      to_pay: Kopecks,
      closed: Type.Boolean(),
      /** The rules that would refuse a guest this stay. */
      overridden: Type.Optional(Type.Array(Type.String())),
    }),
  },
  'POST /desk/sale': {
    summary: "Book up to 50 rooms on the desk's own terms. Needs an Idempotency-Key header",
    input: Type.Object({
      ...wishFields,
      ...buyerFields,
      total: Kopecks,
      draft: Type.Optional(Type.String({ minLength: 1, maxLength: 64 })),
    }),
    output: Type.Object({ number_booking: Type.String() }),
  },
} satisfies Calls;

export const DEAL_KINDS = ['none', 'total', 'discount', 'percent'] as const;
const dealFields = { deal_kind: OneOf(DEAL_KINDS), deal: Type.Optional(Deal) };

/** The kind that is chosen needs its sum, and a reason. */
const dealIsWhole = {
  allOf: DEAL_KINDS.slice(1).map((kind) => ({
    if: { properties: { deal_kind: { const: kind } } },
    // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's keyword
    then: { properties: { deal: { type: 'object', required: [kind, 'reason'] } } },
  })),
};

export const deskSaleForms = {
  deskSale: Type.Object({ start: Day, finish: Day, ...buyerFields, ...dealFields }, dealIsWhole),
  deskDeal: Type.Object(dealFields, dealIsWhole),
};
