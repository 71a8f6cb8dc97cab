import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { BookingStatus } from '@contract/api/bookings';
import type { BookingRow } from '@contract/api/desk-rows';
import type { Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import { sum, type Kopecks } from '@contract/money';
import type { Context } from '../../platform/core/context';
import { fromJson, type Tables } from '../../platform/db/tables';

export type RowQuery = SelectQueryBuilder<Tables, 'bookings', object>;

export const fullName = ({ surname, name }: { surname: string; name: string }): string => `${surname} ${name}`.trim();

/** `billOf(...).balance` for each row of a query on `bookings`, so that a list costs one query. */
export function balanceSql(now: Instant): RawBuilder<Kopecks> {
  return sql<Kopecks>`cast(
    case
      when bookings.status in ('confirmed', 'checked_in', 'checked_out') then bookings.total
      when bookings.status = 'held' and bookings.hold_until > ${now} then bookings.total
      else 0
    end
    + bookings.penalty
    + (select coalesce(sum(amount), 0) from charges where charges.booking_id = bookings.id)
    - (select coalesce(sum(amount), 0) from payments where payments.booking_id = bookings.id)
  as bigint)`;
}

function statusAt(row: { status: BookingStatus; hold_until: Instant | null }, now: Instant): BookingStatus {
  return row.status === 'held' && (row.hold_until ?? 0) <= now ? 'expired' : row.status;
}

/** Reads only what a list shows: no price lines. */
export async function readRows(
  ctx: Context,
  language: Language,
  narrow: (query: RowQuery) => RowQuery,
): Promise<BookingRow[]> {
  const rows = await narrow(ctx.db.selectFrom('bookings'))
    .select(['id', 'number', 'status', 'hold_until', 'name', 'surname', 'phone', 'start', 'finish'])
    .select(['arrival_time', 'wishes', 'payment', balanceSql(ctx.now()).as('balance')])
    .execute();
  if (rows.length === 0) return [];
  const rooms = await ctx.db
    .selectFrom('booking_rooms as room')
    .leftJoin('stay_doors as placed', (join) =>
      join.onRef('placed.booking_id', '=', 'room.booking_id').onRef('placed.position', '=', 'room.position'),
    )
    .select(['room.booking_id', 'room.sold_as', 'placed.door'])
    .where(
      'room.booking_id',
      'in',
      rows.map(({ id }) => id),
    )
    .orderBy('room.position')
    .execute();
  return rows.map((row) => {
    const own = rooms.filter(({ booking_id }) => booking_id === row.id);
    const sold = own.map(({ sold_as }) => fromJson(sold_as));
    return {
      number_booking: row.number,
      status: statusAt(row, ctx.now()),
      guest: fullName(row),
      phone: row.phone,
      start: row.start,
      finish: row.finish,
      arrival_time: row.arrival_time,
      rooms: sold.map((room) => room.categoryName[language]),
      doors: own.flatMap(({ door }) => door ?? []),
      guests: sum(sold.map((room) => room.adults + room.children.length)),
      wishes: row.wishes,
      payment: row.payment,
      balance: row.balance,
    };
  });
}
