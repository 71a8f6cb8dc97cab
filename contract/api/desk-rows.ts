import Type, { type Static } from 'typebox';
import { Day, Formatted, Instant, Kopecks, Nullable, OneOf, RowId, SignedKopecks, TimeOfDay } from '../schema';
import { BOOKING_STATUSES, BookingNumber } from './bookings';
import { PAYMENT_CHOICES, roomsForStaff } from './itinerary';

export const Reason = Formatted('not-blank', 500);
export const Position = Type.Integer({ minimum: 0, maximum: 10_000 });
export const Positions = Type.Array(Position, roomsForStaff);
/** `version` is the one that the member of staff was looking at. */
export const seenBooking = { number_booking: BookingNumber, version: RowId };
export const Door = Formatted('not-blank', 20);

/** A booking as one line of a list. */
export const BookingRow = Type.Object({
  number_booking: Type.String(),
  status: OneOf(BOOKING_STATUSES),
  guest: Type.String(),
  /** The travel site that sold it. */
  site_name: Nullable(Type.String()),
  phone: Type.String(),
  start: Day,
  finish: Day,
  arrival_time: Nullable(TimeOfDay),
  rooms: Type.Array(Type.String()),
  doors: Type.Array(Type.String()),
  guests: Type.Integer(),
  wishes: Type.String(),
  payment: OneOf(PAYMENT_CHOICES),
  /** Negative when the hotel holds more than it is owed. */
  balance: SignedKopecks,
  /** What its payers still owe, whatever any of them has overpaid. */
  due: Kopecks,
  /** The earliest early check-in still to come, and the latest late check-out. */
  early_check_in: Nullable(TimeOfDay),
  late_check_out: Nullable(TimeOfDay),
});
export type BookingRow = Static<typeof BookingRow>;

export const AuditLine = Type.Object({
  id: RowId,
  at: Instant,
  actor: OneOf(['guest', 'kiosk', 'staff', 'channel', 'clock']),
  /** A code such as `booking.changed`, for programs. `text` says it in words. */
  action: Type.String(),
  /** Null unless the actor is staff. */
  staff: Nullable(Type.String()),
  text: Type.String(),
  reason: Type.String(),
  number_booking: Nullable(Type.String()),
  user_id: Nullable(RowId),
});
export type AuditLine = Static<typeof AuditLine>;
