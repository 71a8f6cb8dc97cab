import type { SelectQueryBuilder } from 'kysely';
import type { Connection, LinkTrouble, LinkWrite } from '@contract/api/link';
import { formatInstant } from '@contract/dates';
import type { Language } from '@contract/language';
import { METHOD_NAMES } from '@contract/ledger';
import { formatMoney } from '@contract/money';
import { fullName } from '@contract/names';
import { loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { isReadOnly, type Link } from '../../domain/link/state';
import { SENDABLE } from '../../domain/link/writes';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { orNone } from '../../platform/db/batches';
import { fromJson, type Tables } from '../../platform/db/tables';
import { BOOKING_PROBLEMS, CAUSES, WRITE_WORDS } from './words';

const MAX_LISTED = 200;

export async function listWrites(
  ctx: Context,
  link: Link | null,
  status: 'waiting' | 'by_hand',
  language: Language,
): Promise<LinkWrite[]> {
  const rows = await ctx.db
    .selectFrom('link_writes as write')
    .innerJoin('bookings', 'bookings.id', 'write.booking_id')
    .innerJoin('link_bookings as linked', 'linked.booking_id', 'write.booking_id')
    .leftJoin('room_stays as stay', 'stay.id', 'write.stay_id')
    .selectAll('write')
    .select([
      'bookings.number',
      'surname',
      'name',
      'linked.number as their_number',
      'property',
      'stay.door as stay_door',
    ])
    .where('write.status', '=', status)
    .orderBy('write.id')
    .limit(MAX_LISTED)
    .execute();
  const canSend = status === 'by_hand' && link?.state.access === 'full' && !(await isReadOnly(ctx));
  return rows.map((row) => {
    const { id, kind, cause, refusal, their_number, stay_door } = row;
    const words = WRITE_WORDS[kind]({
      room: stay_door === null ? '' : { ru: ` (номер ${stay_door})`, en: ` (room ${stay_door})` }[language],
      door: row.door ?? '',
      sum: formatMoney(Math.abs(row.amount), language),
      method: row.method ? METHOD_NAMES[row.method][language] : '',
      when: formatInstant(row.happened_at, language, ctx.hotel.timezone),
    });
    return {
      id,
      kind,
      number_booking: row.number,
      their_number,
      guest: fullName(row),
      message: words[language],
      cause: cause && CAUSES[cause][language] + (refusal ? `: ${refusal}` : ''),
      can_retry: canSend && SENDABLE.includes(kind) && row.property === link.state.property,
      since: row.happened_at,
    };
  });
}

function ownBookingOf(booking: StoredBooking): Connection['only_here'][number] {
  const { number, start, finish, sale } = booking;
  return {
    number_booking: number,
    guest: fullName(booking),
    start,
    finish,
    rooms: sale.rooms.length,
    total: sale.total,
  };
}

/** Linked bookings that staff must look into. Those that are over are no longer read, and are left out. */
export function troubledBookings(
  { db }: Context,
  { state }: Link,
): SelectQueryBuilder<Tables, 'link_bookings', object> {
  return db
    .selectFrom('link_bookings')
    .where('property', '=', state.property)
    .where('problem', 'is not', null)
    .where('due_at', 'is not', null);
}

export async function listTroubles(ctx: Context, link: Link, language: Language): Promise<LinkTrouble[]> {
  const rows = await troubledBookings(ctx, link)
    .selectAll()
    .orderBy('arrival')
    .orderBy('id')
    .limit(MAX_LISTED)
    .execute();
  const ids = rows.flatMap(({ booking_id, twin_id }) => booking_id ?? twin_id ?? []);
  const bookings = await loadBookings(ctx, (query) => query.where('id', 'in', orNone(ids)));
  return rows.map(({ id, number, booking_id, twin_id, problem, outline }) => {
    const { start = null, finish = null, total = null } = outline ? fromJson(outline) : {};
    const twin = bookings.find((booking) => booking.id === twin_id);
    return {
      id,
      their_number: number,
      number_booking: bookings.find((booking) => booking.id === booking_id)?.number ?? null,
      start,
      finish,
      total,
      message: BOOKING_PROBLEMS[problem ?? 'unreadable'][language],
      twin: twin && problem === 'twin' ? ownBookingOf(twin) : null,
    };
  });
}

export async function listOnlyHere(ctx: Context, categoryIds: readonly string[]): Promise<Connection['only_here']> {
  if (categoryIds.length === 0) return [];
  const inLinked = ctx.db
    .selectFrom('room_stays')
    .select('booking_id')
    .where('status', 'in', ['confirmed', 'checked_in'])
    .where('finish', '>=', today(ctx))
    .where('category', 'in', categoryIds);
  // Leaves out possible copies of the linked system's bookings, so that staff do not enter them there a second time.
  const twins = ctx.db
    .selectFrom('link_bookings')
    .select('twin_id')
    .where('problem', '=', 'twin')
    .where('twin_id', 'is not', null);
  const bookings = await loadBookings(ctx, (query) =>
    query
      .where('master', '=', 'foyer')
      .where('id', 'in', inLinked)
      .where('id', 'not in', twins)
      .orderBy('start')
      .orderBy('id')
      .limit(MAX_LISTED),
  );
  return bookings.map(ownBookingOf);
}
