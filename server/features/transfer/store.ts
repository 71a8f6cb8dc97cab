import { randomInt } from 'node:crypto';
import { type Day, type Instant, instantAt } from '@contract/dates';
import { type Kopecks, sum } from '@contract/money';
import { holderOf } from '../../domain/bookings/stored';
import { foldedNameOf } from '../../domain/bookings/write';
import { roomsByCategory } from '../../domain/inventory/claims';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import { toJson } from '../../platform/db/tables';
import type { Planned } from './plan';
import { refuseFile } from './report';

declare module '../../platform/core/transaction' {
  interface Events {
    /** Raised in place of `booking.created`, so nothing is mailed or earned. `doors` has one for each room, or none. */
    'booking.imported': { bookingId: number; doors: string[] };
  }
}

const IMPORTED_CHARGES = { ru: 'Услуги (из импорта)', en: 'Services (imported)' };

const sumOf = ({ rows }: Planned, column: 'paid' | 'penalty' | 'charges'): Kopecks =>
  sum(rows.map((row) => row[column]));

/** A booking from another Foyer keeps its number, which its guest knows, if that is free. */
function takeNumber(wanted: string, taken: Set<string>): string {
  let number = wanted;
  while (!/^[1-9]\d{7}$/.test(number) || taken.has(number)) number = String(randomInt(10_000_000, 100_000_000));
  taken.add(number);
  return number;
}

/** Old money is dated by its booking, so that it does not show in today's takings. */
function datingOf(tx: Tx): (planned: Planned) => Instant {
  const noons = new Map<Day, Instant>();
  return ({ rows: [{ bookedOn, start }] }) => {
    const day = bookedOn ?? start;
    const noon = noons.get(day) ?? instantAt(day, '12:00', tx.hotel.timezone);
    noons.set(day, noon);
    return Math.min(noon, tx.now());
  };
}

async function announceImported(tx: Tx, bookingId: number, { rows }: Planned): Promise<void> {
  const doors = rows.map(({ door }) => door);
  try {
    await tx.emit('booking.imported', { bookingId, doors: doors.every(Boolean) ? doors : [] });
  } catch (error) {
    throw error instanceof Refusal ? refuseFile(`Row ${rows[0].row}: ${error.message}`) : error;
  }
}

/** Writes bookings hundreds at a time: one by one, a large file would hold the hotel's locks for minutes. */
export async function storeBookings(
  tx: Tx,
  bookings: readonly Planned[],
  takenNumbers: Set<string>,
  onProgress: (stored: number) => void,
): Promise<void> {
  const madeAt = datingOf(tx);
  let stored = 0;
  for (const batch of inBatches(bookings)) {
    const details = batch.map((planned) => {
      const { status, stay, rows } = planned;
      const [{ number, ownNumber, name, surname, phone, email, language, wishes }] = rows;
      return {
        status,
        name,
        surname,
        phone,
        email,
        language,
        wishes,
        number: takeNumber(ownNumber, takenNumbers),
        external_number: number,
        source: 'import' as const,
        payment: 'hotel' as const,
        folded_name: foldedNameOf({ name, surname }),
        start: stay.start,
        finish: stay.finish,
        check_in: tx.hotel.checkIn,
        check_out: tx.hotel.checkOut,
        extras: toJson(stay.extras),
        lines: toJson(stay.lines),
        discounts: toJson(stay.discounts),
        total: stay.total,
        penalty: sumOf(planned, 'penalty'),
        created_at: madeAt(planned),
      };
    });
    const inserted = await tx.db.insertInto('bookings').values(details).returning(['id', 'external_number']).execute();
    const ids = new Map(inserted.map(({ id, external_number }) => [external_number, id]));
    const placed = batch.map((planned) => ({ planned, id: ids.get(planned.rows[0].number) ?? 0 }));

    const rooms = placed.flatMap(({ id, planned }) =>
      planned.stay.rooms.map((room) => ({
        booking_id: id,
        position: room.position,
        category: room.category,
        sold_as: toJson(room),
      })),
    );
    const claims = placed.flatMap(({ id, planned: { stay, nights } }) =>
      [...roomsByCategory(stay.rooms.map((room) => room.category))].flatMap(([category, count]) =>
        nights.map((night) => ({ night, category, holder: holderOf(id), rooms: count })),
      ),
    );
    const ledger = (column: 'paid' | 'charges'): { booking_id: number; amount: Kopecks; created_at: Instant }[] =>
      placed
        .map(({ id, planned }) => ({ booking_id: id, amount: sumOf(planned, column), created_at: madeAt(planned) }))
        .filter(({ amount }) => amount > 0);
    const payments = ledger('paid').map((entry) => ({ ...entry, method: 'imported' as const }));
    const charges = ledger('charges').map((entry) => ({ ...entry, title: toJson(IMPORTED_CHARGES) }));

    for (const rows of inBatches(rooms)) await tx.db.insertInto('booking_rooms').values(rows).execute();
    for (const rows of inBatches(claims)) await tx.db.insertInto('room_claims').values(rows).execute();
    for (const rows of inBatches(payments)) await tx.db.insertInto('payments').values(rows).execute();
    for (const rows of inBatches(charges)) await tx.db.insertInto('charges').values(rows).execute();
    for (const { id, planned } of placed) await announceImported(tx, id, planned);
    onProgress((stored += batch.length));
  }
}
