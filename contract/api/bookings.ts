import Type, { type Static } from 'typebox';
import { MAX_WISHES_LENGTH } from '../limits';
import {
  Email,
  Instant,
  Kopecks,
  Language,
  Nullable,
  OneOf,
  PersonName,
  Phone,
  TimeOfDay,
  type Calls,
} from '../schema';
import { PAYMENT_CHOICES, priceFields, stayFields } from './stay';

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

const detailFields = {
  wishes: Type.Optional(Type.String({ maxLength: MAX_WISHES_LENGTH })),
  arrival_time: Type.Optional(TimeOfDay),
  consent: Type.Literal(true),
};

const NewBooking = Type.Object({
  ...stayFields,
  guest: Guest,
  payment: OneOf(PAYMENT_CHOICES),
  total: Kopecks,
  ...detailFields,
  lang: Type.Optional(Language),
});
export type NewBooking = Static<typeof NewBooking>;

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
  check_out: TimeOfDay,
  payment: OneOf(PAYMENT_CHOICES),
  hold_until: Nullable(Instant),
  penalty: Kopecks,
  paid: Kopecks,
  due: Kopecks,
  created_at: Instant,
  can_cancel: Type.Boolean(),
});
export type Booking = Static<typeof Booking>;

export const bookingCalls = {
  'POST /booking/newbooking': {
    summary: 'Book a stay. Needs an Idempotency-Key header',
    input: NewBooking,
    output: Booking,
  },
  'POST /booking/mybooking': { summary: 'One booking, for its owner and for staff', input: ByNumber, output: Booking },
  'GET /booking/list': { summary: "The caller's own bookings, latest arrival first", output: Type.Array(Booking) },
  'POST /booking/cancelbooking': { summary: 'Cancel a booking', input: ByNumber, output: Booking },
} satisfies Calls;

export const bookingForms = {
  bookingDetails: Type.Object({ guest: Guest, ...detailFields }),
};
