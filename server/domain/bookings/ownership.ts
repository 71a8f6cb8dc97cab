import { may } from '@contract/permissions';
import { today } from '../../hotel/lookup';
import { guestIdOf } from '../../platform/base/actor';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { linkTarget } from '../../services/mailer/links';
import { loadBookings, noSuchBooking, type StoredBooking } from './stored';

const MAX_LISTED = 200;

export async function grantBooking(ctx: Context, visitorId: number, bookingId: number): Promise<void> {
  await ctx.db
    .insertInto('booking_grants')
    .values({ visitor_id: visitorId, booking_id: bookingId })
    .onConflict((row) => row.doNothing())
    .execute();
}

export async function mayOpen(ctx: Context, caller: Caller, booking: StoredBooking): Promise<boolean> {
  if (may(caller.actor, 'bookings')) return true;
  if (booking.user_id !== null && booking.user_id === guestIdOf(caller.actor)) return true;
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
  throw noSuchBooking();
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
        row.or([
          row('id', 'in', granted),
          row('user_id', '=', guestIdOf(caller.actor) ?? 0).and('id', 'not in', removed),
        ]),
      )
      .orderBy('start', 'desc')
      .orderBy('id', 'desc')
      .limit(MAX_LISTED),
  );
}

export async function revokeGrants(tx: Tx, bookingId: number): Promise<void> {
  await tx.db.deleteFrom('booking_grants').where('booking_id', '=', bookingId).execute();
  await tx.db
    .deleteFrom('stay_grants')
    .where('stay_id', 'in', tx.db.selectFrom('room_stays').select('id').where('booking_id', '=', bookingId))
    .execute();
}

export async function forgetEndedGrants({ db }: Context): Promise<void> {
  for (const table of ['booking_grants', 'stay_grants'] as const)
    await db.deleteFrom(table).where('visitor_id', 'not in', db.selectFrom('visitors').select('id')).execute();
}

/** A link works until the end of the departure day, even if a change has moved that day. */
export async function followBookingLink(ctx: Context, token: string): Promise<number> {
  const booking = await ctx.db
    .selectFrom('bookings')
    .select('id')
    .where('id', '=', (await linkTarget(ctx, 'booking', token)) ?? 0)
    .where('finish', '>=', today(ctx))
    .executeTakeFirst();
  if (booking) return booking.id;
  throw notFound({
    ru: 'Эта ссылка больше не действует. Войдите по номеру телефона или свяжитесь с отелем',
    en: 'This link no longer works. Sign in with your phone, or contact the hotel',
  });
}
