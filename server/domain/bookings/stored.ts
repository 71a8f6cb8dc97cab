import type { NotNull, Selectable, SelectQueryBuilder } from 'kysely';
import type { TimeOfDay } from '@contract/dates';
import { invalid, notFound, type Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { groupBy, orNone } from '../../platform/db/batches';
import { fromJson, type Tables } from '../../platform/db/tables';
import { lockNameOf, ofBooking } from '../folios/folios';
import type { Sale } from '../pricing/sale';
import { assertStatus, canTake, statusNow, type Transition, TRANSITIONS, wrongStatus } from './status';
import type { BookingTable, RoomStayTable } from './tables';
export interface RoomStay extends Omit<Selectable<RoomStayTable>, 'sold_as' | 'position'> {
  position: number;
}

export interface StoredBooking extends Omit<
  Selectable<BookingTable>,
  'extras' | 'lines' | 'discounts' | 'promo' | 'total'
> {
  sale: Sale;
  /** One for each room of the sale, in the same order. */
  stays: RoomStay[];
  /** The times of its first arrival and its last departure. */
  check_in: TimeOfDay;
  check_out: TimeOfDay;
}

/** The name under which a booking claims its rooms and records its consent. */
export const holderOf = (bookingId: number): string => `booking:${bookingId}`;
/** Holds the nights that another channel has sold to this booking's guest, and that the booking does not have yet. */
export const channelHolderOf = (bookingId: number): string => `channel:${bookingId}`;

type BookingQuery = SelectQueryBuilder<Tables, 'bookings', Selectable<BookingTable>>;

/** Loads bookings with their room stays. */
export async function loadBookings(
  ctx: Context,
  narrow: (query: BookingQuery) => BookingQuery,
): Promise<StoredBooking[]> {
  const rows = await narrow(ctx.db.selectFrom('bookings').selectAll()).execute();
  if (rows.length === 0) return [];
  const stayRows = await ctx.db
    .selectFrom('room_stays')
    .selectAll()
    .where(
      'booking_id',
      'in',
      rows.map((row) => row.id),
    )
    .where('position', 'is not', null)
    .$narrowType<{ position: NotNull }>()
    .orderBy('position')
    .execute();
  const byBooking = groupBy(stayRows, (stay) => stay.booking_id);
  const now = ctx.now();
  return rows.map(({ extras, lines, discounts, promo, total, ...row }) => {
    const own = byBooking.get(row.id) ?? [];
    return {
      ...row,
      status: statusNow(row.status, row.hold_until, now),
      check_in: own.find(({ start }) => start === row.start)?.check_in ?? ctx.hotel.checkIn,
      check_out: own.find(({ finish }) => finish === row.finish)?.check_out ?? ctx.hotel.checkOut,
      stays: own.map(({ sold_as: _sold, ...stay }) => ({
        ...stay,
        status: statusNow(stay.status, row.hold_until, now),
      })),
      sale: {
        start: row.start,
        finish: row.finish,
        rooms: own.map(({ sold_as, start, finish }) => ({ ...fromJson(sold_as), start, finish })),
        extras: fromJson(extras),
        lines: fromJson(lines),
        discounts: fromJson(discounts),
        promo: promo === null ? undefined : fromJson(promo),
        total,
      },
    };
  });
}

export async function loadBooking(ctx: Context, id: number): Promise<StoredBooking> {
  const [booking] = await loadBookings(ctx, (query) => query.where('id', '=', id));
  if (!booking) throw new Error(`There is no booking with the id ${id}`);
  return booking;
}

/** Every command on a booking starts here, so that it acts on what is true now. */
export async function lockBooking(tx: Tx, id: number): Promise<StoredBooking> {
  await tx.lock(lockNameOf(ofBooking(id)));
  return loadBooking(tx, id);
}

export function noSuchRoom(field: string): Refusal {
  return invalid(field, { ru: 'в бронировании нет такого номера', en: 'the booking has no such room' }, 'unknown_room');
}

export function stayAt({ stays }: StoredBooking, position: number | null): RoomStay | undefined {
  return stays.find((stay) => stay.position === position);
}

export function stayWithId({ stays }: StoredBooking, id: number): RoomStay | undefined {
  return stays.find((stay) => stay.id === id);
}

export function requireStay(booking: StoredBooking, position: number): RoomStay {
  const stay = stayAt(booking, position);
  if (!stay) throw noSuchRoom('position');
  return stay;
}

/** The stays at `positions`, in that order. Without any, all that can take the transition. */
export function staysFor(booking: StoredBooking, transition: Transition, positions?: readonly number[]): RoomStay[] {
  if (!positions) {
    const able = booking.stays.filter((stay) => canTake(stay, transition));
    if (able.length === 0) throw wrongStatus(booking.status);
    return able;
  }
  return positions.map((position, index) => {
    const stay = stayAt(booking, position);
    if (!stay) throw noSuchRoom(`positions[${index}]`);
    if (positions.indexOf(position) < index)
      throw invalid(`positions[${index}]`, { ru: 'номер указан дважды', en: 'this room is listed twice' });
    assertStatus(stay, TRANSITIONS[transition].from);
    return stay;
  });
}

/** The numbers under which some bookings were imported, by their ids. */
export async function importedNumbers(ctx: Context, ids: readonly number[]): Promise<Map<number, string>> {
  const rows = await ctx.db
    .selectFrom('booking_references')
    .selectAll()
    .where('system', '=', 'import')
    .where('booking_id', 'in', orNone(ids))
    .execute();
  return new Map(rows.map(({ booking_id, number }) => [booking_id, number]));
}

/** Its number in the system that it came from, whether by import or from a travel site. */
export async function otherNumberOf(ctx: Context, bookingId: number): Promise<string | null> {
  const row = await ctx.db
    .selectFrom('booking_references')
    .select('number')
    .where('booking_id', '=', bookingId)
    .executeTakeFirst();
  return row?.number ?? null;
}

export const noSuchBooking = (): Refusal =>
  notFound({ ru: 'Бронирование не найдено', en: 'The booking was not found' });

/** For something that may be one room's, or with no position the whole booking's. */
export function stayIdAt(booking: StoredBooking, position: number | undefined): number | null {
  if (position === undefined) return null;
  return requireStay(booking, position).id;
}
