import { today } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { loadBookings, noSuchBooking, type StoredBooking } from './stored';

export function isAhead(ctx: Context, { status, finish }: StoredBooking): boolean {
  return status === 'checked_in' || status === 'held' || (status === 'confirmed' && finish >= today(ctx));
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
