import { randomInt } from 'node:crypto';
import type { Insertable } from 'kysely';
import type { BookingStatus } from '@contract/api/bookings';
import type { PaymentChoice } from '@contract/api/itinerary';
import { addDays, type Day, type Instant, type TimeOfDay } from '@contract/dates';
import type { Language } from '@contract/language';
import type { BookingSource, Origin } from '@contract/sources';
import { today } from '../../hotel/lookup';
import type { Tx } from '../../platform/core/transaction';
import { groupBy } from '../../platform/db/batches';
import { postEntries } from '../folios/entries';
import { type Folio, mainFolio, type NewFolio, ofBooking, openFolios } from '../folios/folios';
import type { Company } from '../folios/tables';
import { claimRooms, countByNight, type NightCount } from '../inventory/claims';
import type { Sale, SoldRoom } from '../pricing/sale';
import { reviewChasing } from './chasing';
import { saleEntries, taxedLines } from './sale-entries';
import { isLive } from './status';
import { holderOf, loadBooking, type RoomStay, type StoredBooking } from './stored';
import type { BookingTable, Contact } from './tables';
import { contactColumns, insertStays, saleColumns } from './write';

/** A booking as it is first written, whether it is sold here or imported. */
export interface NewBooking {
  contact: Contact;
  language: Language;
  source: BookingSource;
  via?: Origin;
  siteName?: string;
  status: BookingStatus;
  /** By position, if the rooms do not all have the booking's status. */
  roomStatuses?: BookingStatus[];
  sale: Sale;
  payment: PaymentChoice;
  userId?: number | null;
  wishes?: string;
  arrivalTime?: TimeOfDay;
  holdUntil?: Instant | null;
  draftHash?: string;
  /** It pays for the sale, on a folio of its own. */
  company?: Company;
  references?: { system: string; number: string }[];
  /** A number that its guest already knows. It is kept if it is free. */
  number?: string;
  createdAt?: Instant;
}

export interface WrittenBooking {
  id: number;
  folios: Folio[];
  stays: Pick<RoomStay, 'id' | 'position'>[];
}

/** Random, so that it tells nobody how many bookings there are. */
const newNumber = (): string => String(randomInt(10_000_000, 100_000_000));

function rowOf(tx: Tx, booking: NewBooking, number: string): Insertable<BookingTable> {
  const { contact, language, source, status, payment } = booking;
  return {
    ...contactColumns(contact),
    ...saleColumns(booking.sale),
    number,
    language,
    source,
    status,
    payment,
    via: booking.via ?? null,
    site_name: booking.siteName ?? null,
    user_id: booking.userId ?? null,
    wishes: booking.wishes ?? '',
    arrival_time: booking.arrivalTime ?? null,
    hold_until: booking.holdUntil ?? null,
    draft_hash: booking.draftHash ?? null,
    created_at: booking.createdAt ?? tx.now(),
  };
}

/** A booking whose number turns out to be taken gets another. */
async function insertRows(tx: Tx, bookings: readonly NewBooking[]): Promise<{ id: number; booking: NewBooking }[]> {
  const ids = new Map<NewBooking, number>();
  let waiting = bookings.map((booking) => ({
    booking,
    number: /^[1-9]\d{7}$/.exec(booking.number ?? '')?.[0] ?? newNumber(),
  }));
  while (waiting.length > 0) {
    const inserted = await tx.db
      .insertInto('bookings')
      .values(waiting.map(({ booking, number }) => rowOf(tx, booking, number)))
      .onConflict((row) => row.column('number').doNothing())
      .returning(['id', 'number'])
      .execute();
    const byNumber = groupBy(waiting, ({ number }) => number);
    for (const { id, number } of inserted) ids.set(byNumber.get(number)?.[0]?.booking as NewBooking, id);
    waiting = waiting
      .filter(({ booking }) => !ids.has(booking))
      .map(({ booking }) => ({ booking, number: newNumber() }));
  }
  return bookings.map((booking) => ({ id: ids.get(booking) ?? 0, booking }));
}

type Sold = Pick<NewBooking, 'status' | 'roomStatuses' | 'sale'>;

const statusOf = ({ status, roomStatuses }: Sold, { position }: SoldRoom): BookingStatus =>
  roomStatuses?.[position] ?? status;

/** With the nights that an early or a late time takes. Guests who have already left take none that is still ahead. */
export function nightsTaken(booking: Sold, day: Day): NightCount[] {
  if (!isLive(booking.status)) return [];
  return countByNight(
    booking.sale.rooms.map((room) => {
      const finish = addDays(room.finish, room.late?.takesNight ? 1 : 0);
      return {
        category: room.category,
        start: addDays(room.start, room.early?.takesNight ? -1 : 0),
        finish: statusOf(booking, room) === 'checked_out' && day < finish ? day : finish,
      };
    }),
  );
}

/**
 * Writes up to a few hundred bookings, with their room stays, folios and claims, in a handful of statements. It checks
 * nothing and tells nobody: secure the rooms first.
 */
export async function insertBookings(tx: Tx, bookings: readonly NewBooking[]): Promise<WrittenBooking[]> {
  const rows = await insertRows(tx, bookings);
  const references = rows.flatMap(({ id, booking }) =>
    (booking.references ?? []).map((reference) => ({ ...reference, booking_id: id })),
  );
  if (references.length > 0) await tx.db.insertInto('booking_references').values(references).execute();

  const stays = await insertStays(
    tx,
    rows.flatMap(({ id, booking }) =>
      booking.sale.rooms.map((room) => ({ bookingId: id, room, status: statusOf(booking, room) })),
    ),
  );
  const folios = await openFolios(
    tx,
    rows.flatMap(({ id, booking: { company, holdUntil } }): NewFolio[] => [
      { subject: ofBooking(id), payer: 'guest', holdUntil },
      ...(company ? [{ subject: ofBooking(id), payer: 'company' as const, company, holdUntil }] : []),
    ]),
  );
  const [staysOf, foliosById] = [
    groupBy(stays, (stay) => stay.booking_id),
    groupBy(folios, (folio) => folio.booking_id),
  ];
  const written = rows.map(({ id, booking }) => ({
    id,
    booking,
    stays: staysOf.get(id) ?? [],
    folios: foliosById.get(id) ?? [],
  }));

  const entries = written.flatMap(({ booking: { status, sale, createdAt }, ...own }) =>
    isLive(status)
      ? saleEntries(() => mainFolio(own.folios), taxedLines(tx.hotel, sale, own.stays, []), createdAt)
      : [],
  );
  await postEntries(tx, entries);
  await reviewChasing(
    tx,
    rows.map(({ id }) => id),
  );
  const day = today(tx);
  await claimRooms(
    tx,
    ...rows.map(({ id, booking }) => ({
      holder: holderOf(id),
      counts: nightsTaken(booking, day),
      expiresAt: booking.holdUntil,
    })),
  );
  return written;
}

export async function insertBooking(tx: Tx, booking: NewBooking): Promise<StoredBooking> {
  const [written] = await insertBookings(tx, [booking]);
  return loadBooking(tx, written?.id ?? 0);
}
