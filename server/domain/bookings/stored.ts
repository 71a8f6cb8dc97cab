import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { BookingStatus } from '@contract/api/bookings';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { fromJson, type Tables } from '../../platform/db/tables';
import type { Demand } from '../inventory/claims';
import type { PricedStay } from '../pricing/sold';
import type { BookingTable } from './tables';

export interface StoredBooking extends Omit<
  Selectable<BookingTable>,
  'extras' | 'lines' | 'discounts' | 'promo' | 'total'
> {
  stay: PricedStay;
}

/** Whether the stay is on, or took place. */
export function isLive(status: BookingStatus): boolean {
  return status !== 'cancelled' && status !== 'expired' && status !== 'no_show';
}

export const holderOf = (bookingId: number): string => `booking:${bookingId}`;

export function demandOf({ start, finish, rooms }: PricedStay): Demand {
  return { start, finish, categories: rooms.map((room) => room.category) };
}

type BookingQuery = SelectQueryBuilder<Tables, 'bookings', Selectable<BookingTable>>;

/** Loads bookings with their rooms. A hold that has run out reads as `expired`, whether or not a job has seen it. */
export async function loadBookings(
  ctx: Context,
  narrow: (query: BookingQuery) => BookingQuery,
): Promise<StoredBooking[]> {
  const rows = await narrow(ctx.db.selectFrom('bookings').selectAll()).execute();
  if (rows.length === 0) return [];
  const rooms = await ctx.db
    .selectFrom('booking_rooms')
    .selectAll()
    .where(
      'booking_id',
      'in',
      rows.map((row) => row.id),
    )
    .orderBy('position')
    .execute();
  return rows.map(({ extras, lines, discounts, promo, total, ...row }) => ({
    ...row,
    status: row.status === 'held' && (row.hold_until ?? 0) <= ctx.now() ? 'expired' : row.status,
    stay: {
      start: row.start,
      finish: row.finish,
      rooms: rooms.filter((room) => room.booking_id === row.id).map((room) => fromJson(room.sold_as)),
      extras: fromJson(extras),
      lines: fromJson(lines),
      discounts: fromJson(discounts),
      promo: promo === null ? undefined : fromJson(promo),
      total,
    },
  }));
}

export async function loadBooking(ctx: Context, id: number): Promise<StoredBooking> {
  const [booking] = await loadBookings(ctx, (query) => query.where('id', '=', id));
  if (!booking) throw new Error(`There is no booking with the id ${id}`);
  return booking;
}

/** Every command on a booking starts here, so that it acts on what is true now. */
export async function lockBooking(tx: Tx, id: number): Promise<StoredBooking> {
  await tx.lock(holderOf(id));
  return loadBooking(tx, id);
}
