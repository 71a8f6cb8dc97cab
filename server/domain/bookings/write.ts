import type { Insertable, NotNull, Updateable } from 'kysely';
import type { BookingStatus } from '@contract/api/bookings';
import type { Day } from '@contract/dates';
import { foldText } from '@contract/names';
import { foldCode } from '../../hotel/settings/promos';
import type { Audience } from '../../platform/core/live';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import { toJson } from '../../platform/db/tables';
import { endFolioHold, ofBooking } from '../folios/folios';
import { releaseRooms } from '../inventory/claims';
import type { Sale, SoldRoom } from '../pricing/sale';
import { freeDoorNights } from '../rooms/door-nights';
import { reviewChasing } from './chasing';
import { assertStatus, departureFrom, statusFrom, type Transition, TRANSITIONS } from './status';
import { loadBooking, type RoomStay, stayAt, type StoredBooking } from './stored';
import type { BookingTable, Contact, RoomStayTable } from './tables';
import { restoreTrip } from './trips';
export interface BookingEvent {
  bookingId: number;
}

declare module '../../platform/core/transaction' {
  interface Events {
    /** Held or confirmed. A booking that needs no prepayment raises `booking.confirmed` right after. */
    'booking.created': BookingEvent & { draft?: string };
    'booking.confirmed': BookingEvent;
    'booking.changed': BookingEvent;
    'booking.cancelled': BookingEvent & { wasHeld?: boolean };
    /** Its last room has left. */
    'booking.checked_out': BookingEvent;
    /** Some room's status, door, dates or times may have changed. The rest of the command has yet to be written. */
    'booking.relodged': BookingEvent;
    'stays.checked_in': BookingEvent & { stayIds: number[] };
    'stays.check_in_undone': BookingEvent & { stayIds: number[] };
    'stays.check_out_undone': BookingEvent & { stayIds: number[] };
  }
}

export const foldedNameOf = ({ surname, name }: { surname: string; name: string }): string =>
  foldText(`${surname} ${name}`);

export function contactColumns({ name, surname, phone, email }: Contact): Contact & { folded_name: string } {
  return { name, surname, phone, email, folded_name: foldedNameOf({ name, surname }) };
}

type SaleColumns = Pick<
  Insertable<BookingTable>,
  'start' | 'finish' | 'extras' | 'lines' | 'discounts' | 'promo' | 'promo_code' | 'total'
>;

export function saleColumns({ start, finish, extras, lines, discounts, promo, total }: Sale): SaleColumns {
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

function soldColumns({
  start,
  finish,
  ...sold
}: SoldRoom): Pick<RoomStayTable, 'category' | 'sold_as' | 'start' | 'finish'> {
  return { category: sold.category, sold_as: toJson(sold), start, finish };
}

/** A stay keeps the usual times under which it was sold, unless it gets or loses one of its own. */
function timeColumns({ hotel }: Tx, was: SoldRoom | undefined, { early, late }: SoldRoom): Updateable<RoomStayTable> {
  return {
    ...((early ?? was?.early) && { check_in: early?.time ?? hotel.checkIn }),
    ...((late ?? was?.late) && { check_out: late?.time ?? hotel.checkOut }),
  };
}

/** Those who will not come hold no door. */
export async function dropDoors(tx: Tx, stays: readonly RoomStay[]): Promise<void> {
  for (const { id } of stays.filter(({ door }) => door !== null)) {
    await freeDoorNights(tx, { stay_id: id });
    await updateStay(tx, id, { door: null, door_category: null });
    announceToStaff(tx, 'rooms');
  }
}

export async function insertStays(
  tx: Tx,
  rooms: readonly { bookingId: number; room: SoldRoom; status: BookingStatus }[],
): Promise<Pick<RoomStay, 'id' | 'booking_id' | 'position'>[]> {
  const times = { check_in: tx.hotel.checkIn, check_out: tx.hotel.checkOut };
  const stays = [];
  for (const batch of inBatches(rooms)) {
    const rows = batch.map(({ bookingId, room, status }) => ({
      booking_id: bookingId,
      position: room.position,
      status,
      ...soldColumns(room),
      ...times,
      ...timeColumns(tx, undefined, room),
    }));
    stays.push(
      ...(await tx.db
        .insertInto('room_stays')
        .values(rows)
        .returning(['id', 'booking_id', 'position'])
        .$narrowType<{ position: NotNull }>()
        .execute()),
    );
  }
  return stays;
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
    .union(
      tx.db
        .selectFrom('stay_grants')
        .innerJoin('room_stays', 'room_stays.id', 'stay_id')
        .select('visitor_id')
        .where('booking_id', '=', bookingId),
    )
    .execute();
  const audiences: Audience[] = ['staff', ...grants.map(({ visitor_id }) => `visitor:${visitor_id}` as const)];
  if (user_id !== null) audiences.push(`user:${user_id}`);
  tx.afterCommit(() => tx.live.announce(audiences, { topic: 'booking', id: number }));
}

/** Every edit goes through here: it raises the version, by which staff notice each other's. */
export async function updateBooking(tx: Tx, bookingId: number, columns: Updateable<BookingTable> = {}): Promise<void> {
  await tx.db
    .updateTable('bookings')
    .set((row) => ({ ...columns, version: row('version', '+', 1) }))
    .where('id', '=', bookingId)
    .execute();
  if (columns.status ?? columns.payment) await reviewChasing(tx, [bookingId]);
  await announceBooking(tx, bookingId);
}

/** A number that another booking has already stays with that one. */
export async function addReference(
  tx: Tx,
  booking_id: number,
  reference: { system: string; number: string },
): Promise<void> {
  await tx.db
    .insertInto('booking_references')
    .values({ ...reference, booking_id })
    .onConflict((row) => row.doNothing())
    .execute();
}

type StayFacts = Partial<
  Pick<
    RoomStay,
    'position' | 'tax_exemption' | 'door' | 'door_category' | 'checked_in_at' | 'checked_out_at' | 'left_on'
  >
>;

export async function updateStay(tx: Tx, stayId: number, facts: StayFacts): Promise<void> {
  await tx.db.updateTable('room_stays').set(facts).where('id', '=', stayId).execute();
}

/** The only way in which a status changes. Returns the booking as it then is. */
export async function takeTransition(
  tx: Tx,
  booking: StoredBooking,
  stays: readonly RoomStay[],
  transition: Transition,
  facts: StayFacts = {},
): Promise<StoredBooking> {
  const { from, to } = TRANSITIONS[transition];
  for (const stay of stays) assertStatus(stay, from);
  const ids = stays.map(({ id }) => id);
  await tx.db
    .updateTable('room_stays')
    .set({ ...facts, status: to })
    .where('id', 'in', ids)
    .execute();
  const after = booking.stays.map((stay) => (ids.includes(stay.id) ? { ...stay, status: to } : stay));
  await updateBooking(tx, booking.id, { status: statusFrom(after), finish: departureFrom(after), hold_until: null });
  if (booking.hold_until !== null) await endFolioHold(tx, ofBooking(booking.id));
  // A booking that comes back to life, by a late payment or an undone check-out, must not stay out of sight.
  if (to === 'confirmed' || to === 'checked_in') await restoreTrip(tx, booking.id);
  // A change that waits for money was worked out from the booking as it was.
  await dropPendingChange(tx, booking.id);
  return loadBooking(tx, booking.id);
}

/** Replaces what was sold. A room that is no longer in it takes `leaving`. The caller moves the claims. */
export async function replaceSale(
  tx: Tx,
  booking: StoredBooking,
  sale: Sale,
  leaving: 'cancel' | 'no_show',
): Promise<void> {
  const kept: { status: BookingStatus; finish: Day }[] = [];
  for (const stay of booking.stays) {
    const room = sale.rooms.find(({ position }) => position === stay.position);
    if (room) kept.push({ status: stay.status, finish: room.finish });
    else {
      assertStatus(stay, TRANSITIONS[leaving].from);
      await dropDoors(tx, [stay]);
    }
    const was = booking.sale.rooms.find(({ position }) => position === stay.position);
    await tx.db
      .updateTable('room_stays')
      .set(
        room
          ? { ...soldColumns(room), ...timeColumns(tx, was, room) }
          : { position: null, status: TRANSITIONS[leaving].to },
      )
      .where('id', '=', stay.id)
      .execute();
  }
  const added = sale.rooms
    .filter(({ position }) => !stayAt(booking, position))
    .map((room) => ({ bookingId: booking.id, room, status: 'confirmed' as const }));
  await insertStays(tx, added);
  const after = [...kept, ...added.map(({ status, room }) => ({ status, finish: room.finish }))];
  await updateBooking(tx, booking.id, {
    ...saleColumns(sale),
    status: statusFrom(after),
    finish: departureFrom(after),
  });
  await dropPendingChange(tx, booking.id);
}

/** The name under which a change that waits for money claims its extra nights. */
export const changeHolderOf = (bookingId: number): string => `change:${bookingId}`;

export async function dropPendingChange(tx: Tx, bookingId: number): Promise<void> {
  const dropped = await tx.db
    .deleteFrom('pending_changes')
    .where('booking_id', '=', bookingId)
    .returning('booking_id')
    .executeTakeFirst();
  if (!dropped) return;
  await releaseRooms(tx, changeHolderOf(bookingId));
  await announceBooking(tx, bookingId);
}
