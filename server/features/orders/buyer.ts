import type { Day } from '@contract/dates';
import { assertStatus } from '../../domain/bookings/status';
import {
  loadBooking,
  loadBookings,
  lockBooking,
  noSuchBooking,
  requireStay,
  type RoomStay,
  type StoredBooking,
} from '../../domain/bookings/stored';
import { bookingsInHouse } from '../../domain/stays/in-house';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { loadUser } from '../../services/identity/users';
import type { StoredOrder } from './stored';

/** One room of a booking. */
export interface BookedRoom {
  booking: StoredBooking;
  stay: RoomStay;
}

/** Whom an order is for. */
export interface Buyer {
  /** Null for a guest who has no account. */
  userId: number | null;
  /** The rooms that an order may be brought or charged to. */
  inHouse: BookedRoom[];
  /** Set when staff order: the room that they order for, whose guests may be yet to arrive. */
  named?: BookedRoom;
}

export const isInHouse = ({ stay }: BookedRoom): boolean => stay.status === 'checked_in';
export const doorsIn = (rooms: readonly BookedRoom[]): string[] => rooms.flatMap(({ stay }) => stay.door ?? []);
export const roomsOf = (booking: StoredBooking): BookedRoom[] => booking.stays.map((stay) => ({ booking, stay }));

/** Whether the room's guests will still be in the house on `date`. */
export function lastsUntil(ctx: Context, { stay }: BookedRoom, date: Day): boolean {
  return date <= stay.finish || date <= today(ctx);
}

/** Asks again under the booking's lock, so that a check-out either sees a charge or comes before it. */
export async function staysInHouse(tx: Tx, { booking, stay }: BookedRoom): Promise<boolean> {
  return roomsOf(await lockBooking(tx, booking.id)).some((now) => now.stay.id === stay.id && isInHouse(now));
}

export async function guestBuyer(ctx: Context, userId: number): Promise<Buyer> {
  return { userId, inHouse: (await bookingsInHouse(ctx, userId)).flatMap(roomsOf).filter(isInHouse) };
}

export async function requireBooking(ctx: Context, number: string | number): Promise<StoredBooking> {
  const [booking] = await loadBookings(ctx, (query) => query.where('number', '=', String(number)));
  if (!booking) throw noSuchBooking();
  return booking;
}

/** The guests of one room, for whom staff order. */
export async function roomBuyer(ctx: Context, number: string | number, position: number): Promise<Required<Buyer>> {
  const booking = await requireBooking(ctx, number);
  const stay = requireStay(booking, position);
  assertStatus(stay, ['confirmed', 'checked_in']);
  const named = { booking, stay };
  return { userId: booking.user_id, inHouse: [named].filter(isInHouse), named };
}

/** The room that an order is for. One from before orders named their room stay is known by its door. */
export function stayOf({ stay_id, details }: StoredOrder, { stays }: StoredBooking): RoomStay | undefined {
  return stays.find(({ id, door }) => (stay_id === null ? door === details.room : id === stay_id));
}

/** Where an open order can still be charged: its own room first, then any other of its guest's. */
export async function roomToCharge(ctx: Context, order: StoredOrder): Promise<BookedRoom | undefined> {
  const booking = order.booking_id === null ? null : await loadBooking(ctx, order.booking_id);
  const together = booking ? roomsOf(booking).filter(isInHouse) : [];
  const own = together.find((each) => each.stay === stayOf(order, each.booking)) ?? together[0];
  return own ?? (order.user_id === null ? undefined : (await guestBuyer(ctx, order.user_id)).inHouse[0]);
}

/** How to reach an order's guest: through the account, or else through the booking. */
export async function customerOf(
  ctx: Context,
  order: StoredOrder,
): Promise<{ name: string; email: string; phone: string }> {
  const { name, surname, email, phone } =
    order.user_id === null ? await loadBooking(ctx, order.booking_id ?? 0) : await loadUser(ctx, order.user_id);
  return { name: `${name} ${surname}`.trim(), email, phone: phone ?? '' };
}
