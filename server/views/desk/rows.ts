import type { SelectQueryBuilder } from 'kysely';
import type { BookingRow } from '@contract/api/desk-rows';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { fullName } from '@contract/names';
import { statusNow } from '../../domain/bookings/status';
import { readBills } from '../../domain/folios/bill';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { fromJson, type Tables } from '../../platform/db/tables';

export type RowQuery = SelectQueryBuilder<Tables, 'bookings', object>;

/** Reads only what a list shows: no price lines. */
export async function readRows(
  ctx: Context,
  language: Language,
  narrow: (query: RowQuery) => RowQuery,
): Promise<BookingRow[]> {
  const rows = await narrow(ctx.db.selectFrom('bookings'))
    .select(['id', 'number', 'status', 'hold_until', 'name', 'surname', 'phone', 'start', 'finish'])
    .select(['arrival_time', 'wishes', 'payment'])
    .execute();
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const billFor = await readBills(ctx, 'booking', ids);
  const stays = await ctx.db
    .selectFrom('room_stays')
    .select(['booking_id', 'sold_as', 'door', 'status'])
    .where('booking_id', 'in', ids)
    .where('position', 'is not', null)
    .orderBy('position')
    .execute();
  const byBooking = groupBy(stays, ({ booking_id }) => booking_id);

  return rows.map((row) => {
    const own = byBooking.get(row.id) ?? [];
    const sold = own.map(({ sold_as }) => fromJson(sold_as));
    const { balance, due } = billFor(row.id);
    return {
      number_booking: row.number,
      status: statusNow(row.status, row.hold_until, ctx.now()),
      guest: fullName(row),
      phone: row.phone,
      start: row.start,
      finish: row.finish,
      arrival_time: row.arrival_time,
      rooms: sold.map((room) => room.categoryName[language]),
      // A room that has left is no longer where to find those who remain.
      doors: own.flatMap(({ door, status }) => (status === row.status ? (door ?? []) : [])),
      guests: sum(sold.map((room) => room.adults + room.children.length)),
      wishes: row.wishes,
      payment: row.payment,
      balance,
      due,
    };
  });
}
