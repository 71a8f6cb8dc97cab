import type { Stayed } from '@contract/api/bookings';
import { type Day, nightsOf } from '@contract/dates';
import { today } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { hasArrived } from './status';
import { loadBookings, noSuchBooking, type RoomStay, type StoredBooking } from './stored';

export function isAhead(ctx: Context, { status, finish }: StoredBooking): boolean {
  return status === 'checked_in' || status === 'held' || (status === 'confirmed' && finish >= today(ctx));
}

/** An early departure gives nights back. An overstay adds none until staff extend the stay. */
function lastDayOf({ start, finish, left_on }: RoomStay): Day {
  if (left_on === null || left_on > finish) return finish;
  return left_on < start ? start : left_on;
}

/** The nights that someone of the booking slept here. */
export function nightsStayed({ stays }: StoredBooking): number {
  return new Set(stays.filter(hasArrived).flatMap((stay) => nightsOf(stay.start, lastDayOf(stay)))).size;
}

/** Only for a booking that is over, and that its guests used for less than its dates. */
export function shortenedStay(booking: StoredBooking): Stayed | undefined {
  if (booking.status !== 'checked_out') return undefined;
  const days = booking.stays
    .filter(hasArrived)
    .flatMap((stay) => [stay.start, lastDayOf(stay)])
    .sort();
  const [start = booking.start, finish = booking.finish] = [days[0], days.at(-1)];
  if (start === booking.start && finish === booking.finish) return undefined;
  return { start, finish, nights: nightsStayed(booking) };
}

/** Hides a past booking from its guest's profile. */
export async function removeTrip(tx: Tx, userId: number, number: string): Promise<void> {
  const [booking] = await loadBookings(tx, (query) => query.where('number', '=', number).where('user_id', '=', userId));
  if (!booking) throw noSuchBooking();
  if (isAhead(tx, booking)) {
    const text = { ru: 'Удалить можно только прошедшую поездку', en: 'Only a past trip can be removed' };
    throw new Refusal(409, 'trip_not_over', text, 'id');
  }
  await tx.db
    .insertInto('removed_trips')
    .values({ booking_id: booking.id })
    .onConflict((row) => row.doNothing())
    .execute();
}

export async function restoreTrip(tx: Tx, bookingId: number): Promise<void> {
  await tx.db.deleteFrom('removed_trips').where('booking_id', '=', bookingId).execute();
}
