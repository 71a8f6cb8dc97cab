import type { SelectQueryBuilder } from 'kysely';
import { sum } from '@contract/money';
import { DEFAULT_UNPAID_CAPS } from '@contract/unpaid-caps';
import { roomCount, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Tables } from '../../platform/db/tables';
import { limitOf } from '../../services/limits/allowances';
import { isOwing } from '../folios/bill';
import { stillStands } from '../inventory/holds';

export function capOf(ctx: Context, name: keyof typeof DEFAULT_UNPAID_CAPS): number {
  return limitOf(ctx, ctx.hotel.unpaidBookings[name], DEFAULT_UNPAID_CAPS[name]);
}

export function roomsAllowed(ctx: Context, name: 'percentOfRooms' | 'percentForOne'): number {
  return Math.ceil((sum(ctx.hotel.categories.map(roomCount)) * capOf(ctx, name)) / 100);
}

export type Noted = Tables['unverified_bookings'];
type NotedBookings = SelectQueryBuilder<Tables & { noted: Noted }, 'noted' | 'bookings', object>;

export function notedAs(ctx: Context, bookingId: number): Promise<Noted | undefined> {
  return ctx.db.selectFrom('unverified_bookings').selectAll().where('booking_id', '=', bookingId).executeTakeFirst();
}

/** The bookings that guests made themselves and that are still held or confirmed. */
export function awaitedBookings(ctx: Context): NotedBookings {
  return ctx.db
    .selectFrom('unverified_bookings as noted')
    .innerJoin('bookings', 'bookings.id', 'noted.booking_id')
    .where('noted.finish', '>=', today(ctx))
    .where('status', 'in', ['held', 'confirmed'])
    .where(stillStands('hold_until', ctx.now()));
}

/** Those of them that are neither paid for nor prepaid. */
export function unpaidBookings(ctx: Context, countedThoughPrepaid = 0): NotedBookings {
  return awaitedBookings(ctx)
    .where((row) => row('status', '=', 'held').or('payment', '!=', 'part').or('id', '=', countedThoughPrepaid))
    .where(isOwing(ctx, 'bookings.id'));
}
