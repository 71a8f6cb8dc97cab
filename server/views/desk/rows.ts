import type { SelectQueryBuilder } from 'kysely';
import type { BookingStatus } from '@contract/api/bookings';
import type { BookingRow } from '@contract/api/desk-rows';
import type { TimeOfDay } from '@contract/dates';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { fullName } from '@contract/names';
import { statusFrom, statusNow } from '../../domain/bookings/status';
import type { RoomStay } from '../../domain/bookings/stored';
import { readBills } from '../../domain/folios/bill';
import { spanOf } from '../../domain/inventory/claims';
import type { Edge } from '../../domain/pricing/stay-times';
import { pacer } from '../../platform/base/pace';
import type { Context } from '../../platform/core/context';
import { groupBy, inBatches } from '../../platform/db/batches';
import { fromJson, type Tables } from '../../platform/db/tables';

export type RowQuery = SelectQueryBuilder<Tables, 'bookings', object>;

/** Shows a booking as only those of its rooms that a list is about. */
export type IsListed = (stay: Pick<RoomStay, 'status' | 'start' | 'finish'>) => boolean;

/** A list is chosen and ordered by ids alone, so that only the rows which are shown get read. */
export async function findRows(ctx: Context, narrow: (query: RowQuery) => RowQuery): Promise<number[]> {
  return (await narrow(ctx.db.selectFrom('bookings')).select('id').execute()).map(({ id }) => id);
}

export async function readRows(
  ctx: Context,
  language: Language,
  narrow: (query: RowQuery) => RowQuery,
): Promise<BookingRow[]> {
  return rowsOf(ctx, language, await findRows(ctx, narrow));
}

export async function rowsOf(
  ctx: Context,
  language: Language,
  ids: readonly number[],
  isListed: IsListed = () => true,
): Promise<BookingRow[]> {
  const rows: BookingRow[] = [];
  const pace = pacer();
  for (const batch of inBatches(ids)) {
    await pace();
    rows.push(...(await readBatch(ctx, language, batch, isListed)));
  }
  return rows;
}

/** Reads only what a list shows: no price lines. */
async function readBatch(ctx: Context, language: Language, ids: number[], isListed: IsListed): Promise<BookingRow[]> {
  const found = await ctx.db
    .selectFrom('bookings')
    .select(['id', 'number', 'status', 'hold_until', 'name', 'surname', 'phone', 'start', 'finish'])
    .select(['arrival_time', 'wishes', 'payment', 'site_name'])
    .where('id', 'in', ids)
    .execute();
  const byId = groupBy(found, ({ id }) => id);
  const rows = ids.flatMap((id) => byId.get(id) ?? []);
  const billFor = await readBills(ctx, 'booking', ids);
  const stays = await ctx.db
    .selectFrom('room_stays')
    .select(['booking_id', 'sold_as', 'door', 'status', 'start', 'finish'])
    .where('booking_id', 'in', ids)
    .where('position', 'is not', null)
    .orderBy('position')
    .execute();
  const byBooking = groupBy(stays, ({ booking_id }) => booking_id);

  return rows.flatMap((row) => {
    const all = byBooking.get(row.id) ?? [];
    const own = all.filter(isListed);
    // A list can be a moment older than its rows, and then none of a booking's rooms may fit it any more.
    if (own.length === 0 && all.length > 0) return [];
    const part = own.length < all.length ? { ...spanOf(own), status: statusFrom(own) } : row;
    const timesOf = (edge: Edge, statuses: BookingStatus[]): TimeOfDay[] =>
      own
        .flatMap(({ sold_as, status }) => (statuses.includes(status) ? (fromJson(sold_as)[edge]?.time ?? []) : []))
        .sort();
    const sold = own.map(({ sold_as }) => fromJson(sold_as));
    const { balance, due } = billFor(row.id);
    return {
      number_booking: row.number,
      status: statusNow(part.status, row.hold_until, ctx.now()),
      guest: fullName(row),
      site_name: row.site_name,
      phone: row.phone,
      start: part.start,
      finish: part.finish,
      arrival_time: row.arrival_time,
      rooms: sold.map((room) => room.categoryName[language]),
      // A room that has left is no longer where to find those who remain.
      doors: own.flatMap(({ door, status }) => (status === part.status ? (door ?? []) : [])),
      guests: sum(sold.map((room) => room.adults + room.children.length)),
      wishes: row.wishes,
      payment: row.payment,
      balance,
      due,
      early_check_in: timesOf('early', ['confirmed'])[0] ?? null,
      late_check_out: timesOf('late', ['confirmed', 'checked_in']).at(-1) ?? null,
    };
  });
}
