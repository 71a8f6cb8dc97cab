import { type Day, type Instant, instantAt } from '@contract/dates';
import { type Kopecks, sum } from '@contract/money';
import { sql } from 'kysely';
import { insertBookings, type NewBooking, type WrittenBooking } from '../../domain/bookings/insert';
import { penaltyEntry } from '../../domain/bookings/penalties';
import { isLive } from '../../domain/bookings/status';
import { foldedNameOf } from '../../domain/bookings/write';
import { type NewEntry, postEntries } from '../../domain/folios/entries';
import { guestFolio } from '../../domain/folios/folios';
import { dropSettledBills } from '../../domain/folios/open-bills';
import { rateNow } from '../../domain/pricing/taxes';
import { adoptImportedDoors, assignAllNotedDoors } from '../../domain/stays/imported';
import { addPeople, type Person } from '../../domain/stays/people';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import type { Planned } from './plan';
import { refuseFile } from './report';

const IMPORTED_CHARGES = { ru: 'Услуги (из импорта)', en: 'Services (imported)' };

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

/** A booking from another Foyer keeps its number, which its guest knows. */
function bookingOf({ status, sale, rows }: Planned, createdAt: Instant): NewBooking {
  const [first] = rows;
  const { language, wishes } = first;
  const references = [{ system: 'import', number: first.number }];
  return {
    contact: first,
    source: 'import',
    payment: 'hotel',
    number: first.ownNumber,
    status,
    roomStatuses: isLive(status) ? rows.map((row) => row.status) : undefined,
    sale,
    language,
    wishes,
    references,
    createdAt,
  };
}

function moneyEntries({ hotel }: Tx, { rows }: Planned, { folios }: WrittenBooking, created_at: Instant): NewEntry[] {
  const sumOf = (column: 'paid' | 'penalty' | 'charges'): Kopecks => sum(rows.map((row) => row[column]));
  const folio = guestFolio(folios);
  const entries: NewEntry[] = [
    penaltyEntry(hotel, folio, { amount: sumOf('penalty'), isNoShow: rows.some(({ status }) => status === 'no_show') }),
    { folio, kind: 'charge', title: IMPORTED_CHARGES, amount: sumOf('charges'), tax: rateNow(hotel, 'services') },
    { folio, kind: 'payment', method: 'imported', amount: -sumOf('paid') },
  ];
  return entries.filter(({ amount }) => amount !== 0).map((entry) => ({ ...entry, created_at }));
}

/** A row that repeats the first row's guest names whoever booked, and not someone who sleeps in that room too. */
function peopleOf({ rows }: Planned, { stays }: WrittenBooking): Person[] {
  return stays.flatMap(({ id, position }) => {
    const row = rows[position];
    return row && (position === 0 || foldedNameOf(row) !== foldedNameOf(rows[0]))
      ? [{ stay_id: id, surname: row.surname, name: row.name }]
      : [];
  });
}

async function giveDoors(tx: Tx, { rows }: Planned, { id }: WrittenBooking): Promise<void> {
  const doors = rows.map(({ door }) => door);
  try {
    if (doors.some(Boolean) && rows.every(({ door, status }) => door || status === 'confirmed'))
      await adoptImportedDoors(tx, id, doors);
  } catch (error) {
    throw error instanceof Refusal ? refuseFile(`Row ${rows[0].row}: ${error.message}`) : error;
  }
}

/** Hundreds at a time, or a large file would hold the hotel's locks for minutes. Nothing is mailed or earned. */
export async function storeBookings(
  tx: Tx,
  bookings: readonly Planned[],
  onProgress: (stored: number) => void,
): Promise<void> {
  // PostgreSQL plans its checks of references while the tables are small, and would read them whole for every row.
  if (tx.dialect === 'postgres') await sql`set local enable_seqscan = off; set local jit = off`.execute(tx.db);
  const madeAt = datingOf(tx);
  let stored = 0;
  for (const batch of inBatches(bookings)) {
    const written = await insertBookings(
      tx,
      batch.map((planned) => bookingOf(planned, madeAt(planned))),
    );
    const pairs = written.map((booking, index) => [batch[index] as Planned, booking] as const);
    await postEntries(
      tx,
      pairs.flatMap(([planned, booking]) => moneyEntries(tx, planned, booking, madeAt(planned))),
    );
    await addPeople(
      tx,
      pairs.flatMap((pair) => peopleOf(...pair)),
    );
    for (const pair of pairs) await giveDoors(tx, ...pair);
    await dropSettledBills(
      tx,
      written.map(({ id }) => id),
    );
    onProgress((stored += batch.length));
  }
  await assignAllNotedDoors(tx);
}
