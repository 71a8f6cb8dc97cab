import Type, { type Static } from 'typebox';
import {
  DELIVERIES,
  DIRECTIONS,
  MAX_ADDRESS_LENGTH,
  MAX_COMMENT_LENGTH,
  MAX_ORDER_LINES,
  MAX_PERSONS,
  MAX_POINTS,
  MAX_PORTIONS,
  ORDER_KINDS,
  ORDER_PAYMENTS,
  ORDER_STATUSES,
  SETTLEMENTS,
} from '../orders';
import {
  Day,
  Done,
  Formatted,
  Instant,
  Kopecks,
  Nullable,
  OneOf,
  PageLimit,
  PersonName,
  RowId,
  SignedKopecks,
  Slug,
  TimeOfDay,
  type Calls,
} from '../schema';
import { BookingNumber } from './bookings';
import { orderCatalogCalls } from './orders-catalog';

const Points = Type.Integer({ minimum: 0, maximum: MAX_POINTS });
const Comment = Type.Optional(Type.String({ maxLength: MAX_COMMENT_LENGTH }));
const Reason = Formatted('not-blank', MAX_COMMENT_LENGTH);

/** Everything that decides a price. A spa or service order has one item; `place` is for a ride. */
const basketFields = {
  kind: OneOf(ORDER_KINDS),
  items: Type.Array(Type.Object({ id: Slug, quantity: Type.Integer({ minimum: 1, maximum: MAX_PORTIONS }) }), {
    minItems: 1,
    maxItems: MAX_ORDER_LINES,
  }),
  place: Type.Optional(Slug),
  points: Type.Optional(Points),
};
const Basket = Type.Object(basketFields);
export type Basket = Static<typeof Basket>;

const requestFields = {
  ...basketFields,
  date: Day,
  time: TimeOfDay,
  delivery: Type.Optional(OneOf(DELIVERIES)),
  /** Which door, when the stay has several. */
  room: Type.Optional(Slug),
  name: Type.Optional(PersonName),
  persons: Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_PERSONS })),
  direction: Type.Optional(OneOf(DIRECTIONS)),
  address: Type.Optional(Type.String({ maxLength: MAX_ADDRESS_LENGTH })),
  comment: Comment,
  payment: OneOf(ORDER_PAYMENTS),
  /** The sum that the guest saw, after points. */
  total: Kopecks,
  /** As the quote gave it. If free cancellation has ended since, a prepaid order is refused with `terms_changed`. */
  late: Type.Optional(Type.Boolean()),
};

const OrderRequest = Type.Object(requestFields);
export type OrderRequest = Static<typeof OrderRequest>;

const priceFields = {
  lines: Type.Array(
    Type.Object({
      id: Slug,
      name: Type.String(),
      picture: Nullable(Type.String()),
      quantity: Type.Integer(),
      price: Kopecks,
      total: Kopecks,
    }),
  ),
  /** Before points. */
  price: Kopecks,
  points: Points,
  total: Kopecks,
};

const OrderQuote = Type.Object({
  ...priceFields,
  max_points: Points,
  /** What the order being changed has already been paid. */
  paid: Kopecks,
  payments: Type.Array(OneOf(ORDER_PAYMENTS)),
  deliveries: Type.Array(OneOf(DELIVERIES)),
  rooms: Type.Array(Type.String()),
  free_cancellation_hours: Type.Integer(),
  /** Cancelling is free until then. Null without a date and a time. */
  free_until: Nullable(Instant),
  /** The time for cancelling free of charge has passed. */
  late: Type.Boolean(),
});
export type OrderQuote = Static<typeof OrderQuote>;

const orderFields = {
  id: RowId,
  kind: OneOf(ORDER_KINDS),
  status: OneOf(ORDER_STATUSES),
  /** Grows with every change. */
  version: Type.Integer(),
  ...priceFields,
  date: Day,
  time: TimeOfDay,
  starts_at: Instant,
  minutes: Nullable(Type.Integer()),
  delivery: Nullable(OneOf(DELIVERIES)),
  room: Nullable(Type.String()),
  name: Nullable(Type.String()),
  persons: Nullable(Type.Integer()),
  ride: Nullable(
    Type.Object({
      direction: OneOf(DIRECTIONS),
      place: Slug,
      address: Type.String(),
      from: Type.String(),
      to: Type.String(),
    }),
  ),
  comment: Type.String(),
  payment: OneOf(ORDER_PAYMENTS),
  /** Payments less refunds. */
  paid: SignedKopecks,
  due: Kopecks,
  refunded: Kopecks,
  /** The part of `refunded` that the provider has not confirmed yet. */
  refunding: Kopecks,
  /** Money that could not go back the way it came, and waits at the desk. */
  refund_due: Kopecks,
  /** The prepayment that a late cancellation left with the hotel. */
  kept: Kopecks,
  kept_points: Points,
  guaranteed: Type.Boolean(),
  free_until: Instant,
  decline_reason: Type.String(),
  created_at: Instant,
};

const Order = Type.Object({
  ...orderFields,
  can_pay: Type.Boolean(),
  can_change: Type.Boolean(),
  can_cancel: Type.Boolean(),
});
export type Order = Static<typeof Order>;

const DeskOrder = Type.Object({
  ...orderFields,
  guest: Type.Object({
    id: Type.Integer({ description: '0 for a guest with no account' }),
    name: Type.String(),
    phone: Type.String(),
  }),
  number_booking: Nullable(Type.String()),
  /** The stay from which it was ordered has ended. */
  guest_left: Type.Boolean(),
  /** The guest has changed it, and nobody has confirmed that yet. */
  is_changed: Type.Boolean(),
  settlements: Type.Array(OneOf(SETTLEMENTS)),
});
export type DeskOrder = Static<typeof DeskOrder>;

const CancelTerms = Type.Object({
  late: Type.Boolean(),
  hours: Type.Integer(),
  kept: Kopecks,
  kept_points: Points,
  refund: Kopecks,
  returned_points: Points,
});
export type CancelTerms = Static<typeof CancelTerms>;

const MyStay = Type.Object({
  number_booking: Type.String(),
  rooms: Type.Array(
    Type.Object({ door: Nullable(Type.String()), name: Type.String(), photo: Nullable(Type.String()) }),
  ),
  start: Day,
  finish: Day,
  check_out: TimeOfDay,
  orders: Type.Array(Order),
  bill: Type.Object({
    stay: Kopecks,
    penalty: Kopecks,
    no_show_fee: Kopecks,
    charges: Type.Array(Type.Object({ id: RowId, title: Type.String(), amount: SignedKopecks, created_at: Instant })),
    owed: SignedKopecks,
    paid: SignedKopecks,
    due: Kopecks,
    refunded: Kopecks,
    refunding: Kopecks,
    refund_due: Kopecks,
    site_refund_due: Kopecks,
    company_refund_due: Kopecks,
    company_due: Kopecks,
    deposit: Kopecks,
  }),
  can_pay: Type.Boolean(),
  /** Set if a linked system manages the booking. Then only reception can extend it. */
  managed_elsewhere: Type.Optional(Type.Literal(true)),
});
export type MyStay = Static<typeof MyStay>;

const StopListItem = Type.Object({
  kind: OneOf(ORDER_KINDS),
  id: Slug,
  name: Type.String(),
  available: Type.Boolean(),
});
export type StopListItem = Static<typeof StopListItem>;

const ById = Type.Object({ id: RowId });
/** `version` is the one on the caller's screen: an order that has changed since is refused. */
const seen = { id: RowId, version: Type.Integer() };

const Position = Type.Integer({ minimum: 0, maximum: 10_000 });
/** The room of a booking that staff order for. */
const ForRoom = Type.Object({ number_booking: BookingNumber, position: Position });
export type ForRoom = Static<typeof ForRoom>;

const moment = { date: Type.Optional(Day), time: Type.Optional(TimeOfDay) };

export const orderCalls = {
  ...orderCatalogCalls,
  'POST /orders/quote': {
    summary: 'The price of a basket, and the ways to pay for it. With `order`, it refuses a change that saving would',
    input: Type.Object({ ...basketFields, order: Type.Optional(RowId), ...moment }),
    output: OrderQuote,
  },
  'POST /orders/create': {
    summary: 'Place an order. Needs an Idempotency-Key header',
    input: OrderRequest,
    output: Order,
  },
  'GET /orders/list': { summary: "The caller's orders: open ones by time, then the rest", output: Type.Array(Order) },
  'GET /orders/order': { summary: "One of the caller's orders", input: ById, output: Order },
  'POST /orders/change': {
    summary: 'Replace what an order holds, unless it has changed since `version`. Needs an Idempotency-Key header',
    input: Type.Object({ id: RowId, version: Type.Optional(seen.version), ...requestFields }),
    output: Order,
  },
  'GET /orders/cancelterms': { summary: 'What cancelling now would keep and return', input: ById, output: CancelTerms },
  'POST /orders/cancel': {
    summary: 'Cancel an order. If that keeps a prepayment, `accept_loss` must be true',
    input: Type.Object({
      id: RowId,
      accept_loss: Type.Optional(Type.Boolean()),
      /** As `cancelterms` gave them. If they are no longer so, it is refused with `terms_changed`. */
      kept: Type.Optional(Kopecks),
      kept_points: Type.Optional(Points),
    }),
    output: Order,
  },
  'GET /orders/stays': {
    summary: "The room, today's orders and the bill of each stay that the caller is checked in to",
    output: Type.Array(MyStay),
  },
  'GET /desk/orders': {
    summary:
      'The queue: every open order by time, and the latest closed ones. `limit` cuts the new and the confirmed ones each',
    input: Type.Object({ limit: PageLimit }),
    output: Type.Object({
      open: Type.Array(DeskOrder),
      closed: Type.Array(DeskOrder),
      /** Only with `limit`: how many are open in all. */
      totals: Type.Optional(Type.Object({ new: Type.Integer(), confirmed: Type.Integer() })),
    }),
  },
  'GET /desk/orders/count': {
    summary: 'How many orders wait for staff',
    output: Type.Object({
      count: Type.Integer(),
      /** Grows with each new order, and each time that a guest changes one. */
      news: Type.Integer(),
      waiting: Type.Array(Type.Object({ id: RowId, kind: OneOf(ORDER_KINDS), version: Type.Integer() })),
    }),
  },
  'GET /desk/orders/times': {
    summary: 'The days and times at which staff can order something',
    input: Type.Omit(orderCatalogCalls['GET /orders/times'].input, ['order']),
    output: orderCatalogCalls['GET /orders/times'].output,
  },
  'POST /desk/orders/quote': {
    summary: "The price of a basket for one of a booking's rooms, and the ways to pay for it",
    input: Type.Object({ ...ForRoom.properties, ...basketFields, ...moment }),
    output: OrderQuote,
  },
  'POST /desk/orders/create': {
    summary: "Place an order for the guests of one of a booking's rooms. Needs an Idempotency-Key header",
    input: Type.Object({ ...ForRoom.properties, ...requestFields }),
    output: DeskOrder,
  },
  'POST /desk/orders/leaving': {
    summary: 'The open orders that these rooms would leave behind by checking out',
    input: Type.Object({ number_booking: BookingNumber, positions: Type.Array(Position, { maxItems: 10_000 }) }),
    output: Type.Array(DeskOrder),
  },
  'POST /desk/orders/cancel': {
    summary: 'Cancel an order for its guest, returning its money and points',
    input: Type.Object(seen),
    output: DeskOrder,
  },
  'POST /desk/orders/confirm': { summary: 'Confirm an order', input: Type.Object(seen), output: DeskOrder },
  'POST /desk/orders/decline': {
    summary: 'Decline an order, returning its money and points',
    input: Type.Object({ ...seen, reason: Reason }),
    output: DeskOrder,
  },
  'POST /desk/orders/finish': {
    summary: 'Mark an order done. `settlement` says how anything still due was paid',
    input: Type.Object({ ...seen, settlement: Type.Optional(OneOf(SETTLEMENTS)) }),
    output: DeskOrder,
  },
  'GET /desk/orders/stoplist': {
    summary: 'Everything on sale, and whether it is stopped',
    output: Type.Array(StopListItem),
  },
  'POST /desk/orders/stoplist': {
    summary: 'Withdraw a dish, treatment or service, or put it back',
    input: Type.Object({ kind: OneOf(ORDER_KINDS), id: Slug, available: Type.Boolean() }),
    output: Done,
  },
} satisfies Calls;

export const orderForms = {
  orderDetails: Type.Object({
    name: Type.Optional(PersonName),
    address: requestFields.address,
    comment: Comment,
  }),
  declineOrder: Type.Object({ reason: Reason }),
};
