import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { type Caller, guestIdOf, staffIdOf } from '../../platform/http/caller';
import { loadBookings, type StoredBooking } from './stored';

const MAX_LISTED = 200;

export async function grantBooking(ctx: Context, visitorId: number, bookingId: number): Promise<void> {
  await ctx.db
    .insertInto('booking_grants')
    .values({ visitor_id: visitorId, booking_id: bookingId })
    .onConflict((row) => row.doNothing())
    .execute();
}

async function mayOpen(ctx: Context, caller: Caller, booking: StoredBooking): Promise<boolean> {
  if (staffIdOf(caller) !== null) return true;
  if (booking.user_id !== null && booking.user_id === guestIdOf(caller)) return true;
  if (caller.visitorId === null) return false;
  const grant = await ctx.db
    .selectFrom('booking_grants')
    .select('booking_id')
    .where('visitor_id', '=', caller.visitorId)
    .where('booking_id', '=', booking.id)
    .executeTakeFirst();
  return grant !== undefined;
}

/** Someone else's booking looks exactly like one that does not exist. */
export async function findOwnBooking(ctx: Context, caller: Caller, number: string | number): Promise<StoredBooking> {
  const [booking] = await loadBookings(ctx, (query) => query.where('number', '=', String(number)));
  if (booking && (await mayOpen(ctx, caller, booking))) return booking;
  throw notFound({ ru: 'Бронирование не найдено', en: 'The booking was not found' });
}

export async function listOwnBookings(ctx: Context, caller: Caller): Promise<StoredBooking[]> {
  const granted = ctx.db
    .selectFrom('booking_grants')
    .select('booking_id')
    .where('visitor_id', '=', caller.visitorId ?? 0);
  const removed = ctx.db.selectFrom('removed_trips').select('booking_id');
  return loadBookings(ctx, (query) =>
    query
      .where((row) =>
        row.or([row('id', 'in', granted), row('user_id', '=', guestIdOf(caller) ?? 0).and('id', 'not in', removed)]),
      )
      .orderBy('start', 'desc')
      .orderBy('id', 'desc')
      .limit(MAX_LISTED),
  );
}
