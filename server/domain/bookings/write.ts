import { randomInt } from 'node:crypto';
import type { Insertable, Updateable } from 'kysely';
import type { Kopecks } from '@contract/money';
import { foldText } from '@contract/names';
import { foldCode } from '../../hotel/settings/promos';
import type { Audience } from '../../platform/core/live';
import type { Tx } from '../../platform/core/transaction';
import { toJson } from '../../platform/db/tables';
import type { PricedStay } from '../pricing/sold';
import type { BookingTable } from './tables';

/** `staffId` is the member of staff who did it; null for the guest, the provider or the clock. */
export interface BookingEvent {
  bookingId: number;
  staffId: number | null;
}

declare module '../../platform/core/transaction' {
  interface Events {
    /** Held or confirmed. A booking that needs no prepayment raises `booking.confirmed` right after. */
    'booking.created': BookingEvent;
    'booking.confirmed': BookingEvent;
    /** `refund` is what the guest was told to expect back. */
    'booking.changed': BookingEvent & { refund?: Kopecks };
    'booking.cancelled': BookingEvent & { refund?: Kopecks; wasHeld?: boolean };
    'booking.expired': BookingEvent;
    'booking.checked_in': BookingEvent;
    'booking.checked_out': BookingEvent;
    'booking.checkout_undone': BookingEvent;
    'booking.no_show': BookingEvent;
  }
}

type StayColumns = 'start' | 'finish' | 'extras' | 'lines' | 'discounts' | 'promo' | 'promo_code' | 'total';
export type BookingDetails = Omit<
  Insertable<BookingTable>,
  StayColumns | 'id' | 'number' | 'folded_name' | 'created_at'
>;

export const foldedNameOf = ({ surname, name }: { surname: string; name: string }): string =>
  foldText(`${surname} ${name}`);

function stayColumns({
  start,
  finish,
  extras,
  lines,
  discounts,
  promo,
  total,
}: PricedStay): Pick<Insertable<BookingTable>, StayColumns> {
  return {
    start,
    finish,
    extras: toJson(extras),
    lines: toJson(lines),
    discounts: toJson(discounts),
    promo: promo ? toJson(promo) : null,
    promo_code: promo ? foldCode(promo.code) : null,
    total,
  };
}

async function insertRooms(tx: Tx, bookingId: number, { rooms }: PricedStay): Promise<void> {
  const rows = rooms.map((room) => ({
    booking_id: bookingId,
    position: room.position,
    category: room.category,
    sold_as: toJson(room),
  }));
  await tx.db.insertInto('booking_rooms').values(rows).execute();
}

/** Stores a booking under a new random number, which tells nobody how many there are. It claims no rooms. */
export async function insertBooking(tx: Tx, details: BookingDetails, stay: PricedStay): Promise<number> {
  for (;;) {
    const number = String(randomInt(10_000_000, 100_000_000));
    const inserted = await tx.db
      .insertInto('bookings')
      .values({ ...details, ...stayColumns(stay), number, folded_name: foldedNameOf(details), created_at: tx.now() })
      .onConflict((row) => row.column('number').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!inserted) continue;
    await insertRooms(tx, inserted.id, stay);
    return inserted.id;
  }
}

/** Tells staff and the booking's owners to read it again. */
export async function announceBooking(tx: Tx, bookingId: number): Promise<void> {
  const { number, user_id } = await tx.db
    .selectFrom('bookings')
    .select(['number', 'user_id'])
    .where('id', '=', bookingId)
    .executeTakeFirstOrThrow();
  const grants = await tx.db
    .selectFrom('booking_grants')
    .select('visitor_id')
    .where('booking_id', '=', bookingId)
    .execute();
  const audiences: Audience[] = ['staff', ...grants.map(({ visitor_id }) => `visitor:${visitor_id}` as const)];
  if (user_id !== null) audiences.push(`user:${user_id}`);
  tx.afterCommit(() => tx.live.announce(audiences, { topic: 'booking', id: number }));
}

/** Every change goes through here: it raises the version, by which staff notice each other's edits. */
export async function updateBooking(tx: Tx, bookingId: number, changes: Updateable<BookingTable>): Promise<void> {
  await tx.db
    .updateTable('bookings')
    .set((row) => ({ ...changes, version: row('version', '+', 1) }))
    .where('id', '=', bookingId)
    .execute();
  await announceBooking(tx, bookingId);
}

/** Replaces what was sold. The caller moves the claims. */
export async function replaceStay(
  tx: Tx,
  bookingId: number,
  stay: PricedStay,
  changes: Updateable<BookingTable> = {},
): Promise<void> {
  await tx.db.deleteFrom('booking_rooms').where('booking_id', '=', bookingId).execute();
  await insertRooms(tx, bookingId, stay);
  await updateBooking(tx, bookingId, { ...changes, ...stayColumns(stay) });
}
