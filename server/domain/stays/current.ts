import { daysBetween } from '@contract/dates';
import type { Context } from '../../platform/core/context';
import { loadBookings, type StoredBooking } from '../bookings/stored';

export interface CurrentStay {
  booking: StoredBooking;
  /** In the order of the booking's rooms. Empty for an imported stay that has been given no door yet. */
  doors: string[];
}

export interface Placement {
  position: number;
  door: string;
  category: string;
}

export function placementsOf(ctx: Context, bookingId: number): Promise<Placement[]> {
  return ctx.db
    .selectFrom('stay_doors')
    .select(['position', 'door', 'category'])
    .where('booking_id', '=', bookingId)
    .orderBy('position')
    .execute();
}

/** Where a booking's guests live, or last lived. */
export async function doorsOf(ctx: Context, bookingId: number): Promise<string[]> {
  return (await placementsOf(ctx, bookingId)).map(({ door }) => door);
}

/** A guest's checked-in bookings, the earliest arrival first. */
export async function currentStays(ctx: Context, userId: number): Promise<CurrentStay[]> {
  const bookings = await loadBookings(ctx, (query) =>
    query.where('user_id', '=', userId).where('status', '=', 'checked_in').orderBy('start').orderBy('id'),
  );
  return Promise.all(bookings.map(async (booking) => ({ booking, doors: await doorsOf(ctx, booking.id) })));
}

/** The nights booked, less those that an early departure gave back. */
export async function nightsStayed(
  ctx: Context,
  booking: Pick<StoredBooking, 'id' | 'start' | 'finish'>,
): Promise<number> {
  const stay = await ctx.db
    .selectFrom('stays')
    .select('left_on')
    .where('booking_id', '=', booking.id)
    .executeTakeFirst();
  const leftOn = stay?.left_on ?? booking.finish;
  return Math.max(0, daysBetween(booking.start, leftOn < booking.finish ? leftOn : booking.finish));
}
