import type { Trip } from '@contract/api/profile';
import { daysBetween, instantAt } from '@contract/dates';
import type { Language } from '@contract/language';
import { loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { presentPrice } from '../../domain/pricing/present';
import { today } from '../../hotel/lookup';
import { notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';

declare module '../../platform/db/tables' {
  interface Tables {
    /** Past trips that their guest no longer wants to see. The hotel's own records keep them. */
    removed_trips: { booking_id: number };
  }
}

const MAX_TRIPS = 200;

function isAhead(ctx: Context, { status, finish }: StoredBooking): boolean {
  return status === 'checked_in' || status === 'held' || (status === 'confirmed' && finish >= today(ctx));
}

function presentTrip(ctx: Context, booking: StoredBooking, language: Language): Trip {
  const { start, finish } = booking;
  const { rooms, total } = presentPrice(booking.stay, language, ctx.now());
  const names = rooms.map((room) => room.category_name);
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} × ${count}` : name;
  });
  return {
    id: booking.number,
    status: booking.status,
    start,
    finish,
    nights: daysBetween(start, finish),
    arrival: instantAt(start, booking.check_in, ctx.hotel.timezone),
    checkout: instantAt(finish, booking.check_out, ctx.hotel.timezone),
    description: counted.join(', '),
    img: rooms[0]?.photo ?? null,
    total,
  };
}

export async function listTrips(
  ctx: Context,
  userId: number,
  language: Language,
): Promise<{ future: Trip[]; past: Trip[] }> {
  const removed = ctx.db.selectFrom('removed_trips').select('booking_id');
  const bookings = await loadBookings(ctx, (query) =>
    query
      .where('user_id', '=', userId)
      .where('id', 'not in', removed)
      .orderBy('start', 'desc')
      .orderBy('id', 'desc')
      .limit(MAX_TRIPS),
  );
  const trips = (ahead: boolean): Trip[] =>
    bookings.filter((booking) => isAhead(ctx, booking) === ahead).map((booking) => presentTrip(ctx, booking, language));
  return { future: trips(true).reverse(), past: trips(false) };
}

export async function removeTrip(ctx: Context, userId: number, number: string): Promise<void> {
  const [booking] = await loadBookings(ctx, (query) =>
    query.where('number', '=', number).where('user_id', '=', userId),
  );
  if (!booking) throw notFound({ ru: 'Бронирование не найдено', en: 'The booking was not found' });
  if (isAhead(ctx, booking)) {
    const text = { ru: 'Удалить можно только прошедшую поездку', en: 'Only a past trip can be removed' };
    throw new Refusal(409, 'trip_not_over', text, 'id');
  }
  await ctx.db
    .insertInto('removed_trips')
    .values({ booking_id: booking.id })
    .onConflict((row) => row.doNothing())
    .execute();
}

/** A booking that comes back to life, by a late payment or an undone check-out, must not stay out of sight. */
export async function restoreTrip(ctx: Context, bookingId: number): Promise<void> {
  await ctx.db.deleteFrom('removed_trips').where('booking_id', '=', bookingId).execute();
}
