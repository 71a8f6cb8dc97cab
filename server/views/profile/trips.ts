import type { Trip } from '@contract/api/profile';
import { daysBetween, instantAt } from '@contract/dates';
import type { Language } from '@contract/language';
import { withQuantity } from '@contract/statement';
import { loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { isAhead, shortenedStay } from '../../domain/bookings/trips';
import { presentPrice } from '../../domain/pricing/present';
import type { Context } from '../../platform/core/context';

const MAX_TRIPS = 200;

function presentTrip(ctx: Context, booking: StoredBooking, language: Language): Trip {
  const { start, finish } = booking;
  const { rooms, total } = presentPrice(booking.sale, language, ctx.now());
  const names = rooms.map((room) => room.category_name);
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return withQuantity(name, count);
  });
  return {
    id: booking.number,
    status: booking.status,
    start,
    finish,
    nights: daysBetween(start, finish),
    stayed: shortenedStay(booking),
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
