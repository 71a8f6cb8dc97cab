import Type, { type Static } from 'typebox';
import { MAX_ROOMS_FOR_STAFF, MAX_WISHES_LENGTH } from '../limits';
import {
  type Calls,
  Clearable,
  Day,
  Email,
  Formatted,
  Instant,
  Kopecks,
  Language,
  Nullable,
  OneOf,
  PersonName,
  Phone,
  SignedKopecks,
  TimeOfDay,
  Token,
} from '../schema';
import {
  ExtraChoices,
  forGuest,
  itineraryFields,
  PAYMENT_CHOICES,
  Price,
  priceFields,
  RoomChoice,
  roomsForStaff,
} from './itinerary';
import { CalendarNight } from './search';

export const BOOKING_STATUSES = [
  'held',
  'confirmed',
  'checked_in',
  'checked_out',
  'cancelled',
  'expired',
  'no_show',
] as const;
export type BookingStatus = (typeof BOOKING_STATUSES)[number];

/** Replies give digits in a string; a request may send them as a number too. */
export const BookingNumber = Type.Unsafe<string | number>({ type: ['string', 'integer'], maxLength: 32 });
export const ByNumber = Type.Object({ number_booking: BookingNumber });

const guestFields = { name: PersonName, surname: PersonName, phone: Phone, email: Email };
export const Guest = Type.Object(guestFields);
export type Guest = Static<typeof Guest>;

/** Whom an invoice is made out to. */
export const Company = Type.Object({
  name: Formatted('not-blank', 200),
  inn: Formatted('inn'),
  kpp: Type.Optional(Formatted('kpp')),
  phone: Phone,
  address: Formatted('not-blank', 300),
});
export type Company = Static<typeof Company>;

const detailFields = {
  wishes: Type.Optional(Type.String({ maxLength: MAX_WISHES_LENGTH })),
  arrival_time: Type.Optional(TimeOfDay),
  consent: Type.Literal(true),
};

/** As the quote gave it. If a deadline has passed since, the request is refused with `terms_changed`. */
const seenTerms = { cancellation_cost: Type.Optional(Kopecks) };

const NewBooking = Type.Object({
  ...itineraryFields,
  guest: Type.Object(
    { ...guestFields, email: Type.Optional(Clearable('email')) },
    { description: 'Only staff may leave the email out' },
  ),
  payment: OneOf(PAYMENT_CHOICES),
  company: Type.Optional(Company),
  total: Kopecks,
  ...seenTerms,
  ...detailFields,
  ...forGuest,
  draft: Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: 64,
      description: 'A random name. A second booking of it is refused with `already_booked`',
    }),
  ),
  lang: Type.Optional(Language),
});
export type NewBooking = Static<typeof NewBooking>;

/** What the law wants a confirmation to say about the hotel and the price. */
const Legal = Type.Object({
  provider: Type.String(),
  registry_number: Nullable(Type.String()),
  taxes: Type.Array(Type.String()),
});

export const Stayed = Type.Object(
  { start: Day, finish: Day, nights: Type.Integer() },
  { description: 'What was really stayed. Set after check-out, if that was less than was booked' },
);
export type Stayed = Static<typeof Stayed>;

export const Booking = Type.Object({
  number_booking: Type.String(),
  status: OneOf(BOOKING_STATUSES),
  /** Grows with every change. */
  version: Type.Integer(),
  ...priceFields,
  guest: Type.Object({ name: Type.String(), surname: Type.String(), phone: Type.String(), email: Type.String() }),
  wishes: Type.String(),
  arrival_time: Nullable(TimeOfDay),
  check_in: TimeOfDay,
  /** It was booked after check-in time had come, so the room is the guest's at once. */
  walk_in: Type.Boolean(),
  check_out: TimeOfDay,
  stayed: Type.Optional(Stayed),
  payment: OneOf(PAYMENT_CHOICES),
  hold_until: Nullable(Instant),
  penalty: Kopecks,
  /** The part of `penalty` that is for not arriving. */
  no_show_fee: Kopecks,
  paid: Kopecks,
  due: Kopecks,
  created_at: Instant,
  /** Orders and services put on the booking's bill. */
  charges: SignedKopecks,
  /** What has been given back. `paid` is net of it. */
  refunded: Kopecks,
  /** The part of `refunded` that the provider has not confirmed yet. */
  refunding: Kopecks,
  /** Money that the hotel holds and has yet to give back. */
  refund_due: Kopecks,
  /** The part of `refund_due` that a travel site collected, and that goes back through it. */
  site_refund_due: Kopecks,
  /** The parts of `refund_due` and of `due` that are a company's, and not the guest's. */
  company_refund_due: Kopecks,
  company_due: Kopecks,
  /** Held apart from the bill. */
  deposit: Kopecks,
  promo: Nullable(Type.String()),
  /** A change that takes effect once `amount` is paid. Until then the booking stands as it is. */
  pending_change: Nullable(Type.Object({ amount: Kopecks, hold_until: Instant, price: Price })),
  legal: Legal,
  can_pay: Type.Boolean(),
  can_change: Type.Boolean(),
  can_cancel: Type.Boolean(),
  can_mail: Type.Boolean(),
  /**
   * Set if a linked system manages it and, for a guest, if a travel site sold it. Then it is changed and cancelled where
   * it was made: at `site`, if that is known.
   */
  managed_elsewhere: Type.Optional(Type.Object({ site: Nullable(Type.String()) })),
});
export type Booking = Static<typeof Booking>;

const Position = Type.Integer({ minimum: 0, maximum: 10_000 });
const Positions = Type.Array(Position, { maxItems: MAX_ROOMS_FOR_STAFF });

/** With a `position` it replaces that room of the booking; without one it is added. */
const ChangedRoom = Type.Object({ ...RoomChoice.properties, position: Type.Optional(Position) });
export type ChangedRoom = Static<typeof ChangedRoom>;

/** Whatever is left out stays as it is. `extras` is the whole new list. */
const Changed = Type.Object({
  start: Type.Optional(Day),
  finish: Type.Optional(Day),
  rooms: Type.Optional(Type.Array(ChangedRoom, { maxItems: MAX_ROOMS_FOR_STAFF })),
  extras: Type.Optional(ExtraChoices),
});
export type Changed = Static<typeof Changed>;

const waiver = { waive_penalty: Type.Optional(Type.Boolean({ description: 'For staff only' })) };

/** What the caller saw. The request is refused if any of it is no longer true. */
const seenFields = { version: Type.Optional(Type.Integer()), penalty: Type.Optional(Kopecks) };

const Change = Type.Object({
  changed: Type.Optional(Changed),
  deleted: Type.Optional(Positions),
  total: Type.Optional(Kopecks),
  ...seenTerms,
  ...seenFields,
  ...waiver,
});

const Cancellation = Type.Object({ room: Type.Optional(Position), ...seenFields, ...waiver });

/** What a change or a cancellation does to the guest's money. */
const outcomeFields = {
  /** Charged now, on top of any earlier penalty. */
  penalty: Kopecks,
  paid: Kopecks,
  /** All that will be left to pay. */
  to_pay: Kopecks,
  /** The part of `to_pay` that is a company's. */
  company_to_pay: Type.Optional(Kopecks),
  refund: Kopecks,
  points_returned: Type.Integer(),
  /** Why what remains no longer has the promo code's discount. */
  promo_lost_reason: Nullable(Type.String()),
};

export const Outcome = Type.Object(outcomeFields);
export type Outcome = Static<typeof Outcome>;

export const ChangeQuote = Type.Object({
  price: Price,
  /** The new total less the old one. */
  difference: SignedKopecks,
  ...outcomeFields,
  /** The change waits until `to_pay` is paid online, or only `prepayment` if that is given. */
  prepay: Type.Boolean(),
  prepayment: Type.Optional(Kopecks),
  /** For staff: the rules that would refuse a guest this change. */
  overridden: Type.Optional(Type.Array(Type.String())),
  /** The new stay does not meet the promo code's conditions. */
  promo_lost: Type.Boolean(),
  is_same: Type.Boolean(),
});
export type ChangeQuote = Static<typeof ChangeQuote>;

const CancelQuote = Type.Object({
  ...outcomeFields,
  free_until: Nullable(Instant),
  /** The price of the rooms that stay booked. */
  remaining_total: Kopecks,
});
export type CancelQuote = Static<typeof CancelQuote>;

export const bookingCalls = {
  'POST /booking/newbooking': {
    summary: 'Book a stay. Needs an Idempotency-Key header',
    input: NewBooking,
    output: Booking,
  },
  'POST /booking/mybooking': { summary: 'One booking, for its owner and for staff', input: ByNumber, output: Booking },
  'GET /booking/list': { summary: "The caller's own bookings, latest arrival first", output: Type.Array(Booking) },
  'POST /booking/mypricebooking': {
    summary: 'What a change would cost. It changes nothing',
    input: Type.Object({ ...ByNumber.properties, ...Changed.properties, deleted: Type.Optional(Positions), ...waiver }),
    output: ChangeQuote,
  },
  'POST /booking/changecalendar': {
    summary: "What each night would cost for a booking's rooms. Its own nights are free for it, at their sold price",
    input: Type.Object({
      ...ByNumber.properties,
      start: Day,
      finish: Day,
      rooms: Type.Array(ChangedRoom, roomsForStaff),
    }),
    output: Type.Array(CalendarNight),
  },
  'POST /booking/payathotel': {
    summary: 'Confirm a held booking, to be paid at the hotel instead, where its tariff allows that',
    input: Type.Object({ ...ByNumber.properties, ...seenTerms }),
    output: Booking,
  },
  'POST /booking/changebooking': {
    summary: 'Change a booking, at once or as soon as the difference is paid',
    input: Type.Object({ ...ByNumber.properties, ...Change.properties }),
    output: Booking,
  },
  'POST /booking/dropchange': { summary: 'Give up a change that waits for payment', input: ByNumber, output: Booking },
  'POST /booking/cancelpolice': {
    summary: 'The penalty and the refund for cancelling a booking, or one room of it, now',
    input: Type.Object({ ...ByNumber.properties, room: Type.Optional(Position), ...waiver }),
    output: CancelQuote,
  },
  'POST /booking/cancelbooking': {
    summary: 'Cancel a booking, or one room of it',
    input: Type.Object({ ...ByNumber.properties, ...Cancellation.properties }),
    output: Booking,
  },
  'POST /booking/handoff': {
    summary: 'The token of a QR code that opens a booking on a phone. It works once, for 2 minutes',
    input: ByNumber,
    output: Type.Object({ token: Type.String(), expires_at: Instant }),
  },
  'POST /booking/open': {
    summary: 'Let this visitor open the booking that a mailed link or a QR code names',
    input: Type.Object({ by: OneOf(['link', 'qr']), token: Token }),
    output: Booking,
  },
} satisfies Calls;
