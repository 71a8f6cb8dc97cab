import { type Day, type Instant, instantAt } from '@contract/dates';
import { sql } from 'kysely';
import { insertBookings, type NewBooking, type WrittenBooking } from '../../domain/bookings/insert';
import { siteSystemOf } from '../../domain/bookings/sites';
import { isLive } from '../../domain/bookings/status';
import { foldedNameOf } from '../../domain/bookings/write';
import { postEntries } from '../../domain/folios/entries';
import { dropSettledBills } from '../../domain/folios/open-bills';
import { adoptImportedDoors, assignAllNotedDoors } from '../../domain/stays/imported';
import { addPeople, type Person } from '../../domain/stays/people';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import { pace } from '../../platform/db/pace';
import { movesRooms, type Step } from './compare';
import { BOOKINGS_AT_ONCE } from './known';
import { moneyEntries } from './money';
import type { Planned } from './plan';
import { BadFile, lineOf } from './report';
import type { System } from './systems';
import { updateImported } from './update';

type Addition = Step & { planned: Planned };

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
function bookingOf({ rows, ...sold }: Planned, createdAt: Instant, system: System | undefined): NewBooking {
  const [first] = rows;
  const { number, language, wishes, company, arrivalTime } = first;
  // Under the site's own number too, so that the desk cannot enter it a second time.
  const systems = ['import', ...(system?.isSite && sold.siteName ? [siteSystemOf(sold.siteName)] : [])];
  return {
    ...sold,
    contact: first,
    source: 'import',
    payment: company ? 'invoice' : 'hotel',
    number: first.ownNumber,
    company,
    language,
    wishes,
    arrivalTime,
    references: systems.map((name) => ({ system: name, number })),
    createdAt,
  };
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

async function giveDoors(tx: Tx, { after: { doors }, planned }: Step, bookingId: number): Promise<void> {
  try {
    if (doors.some(Boolean)) await adoptImportedDoors(tx, bookingId, doors);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const said = { rows: [planned?.rows[0].row ?? 0], text: error.text };
    throw new BadFile({ ru: lineOf(said, 'ru'), en: lineOf(said, 'en') });
  }
}

async function addBatch(tx: Tx, batch: readonly Addition[], system: System | undefined): Promise<void> {
  const madeAt = datingOf(tx);
  const written = await insertBookings(
    tx,
    batch.map(({ planned }) => bookingOf(planned, madeAt(planned), system)),
  );
  const pairs = written.map((booking, index) => [batch[index] as Addition, booking] as const);
  await postEntries(
    tx,
    pairs.flatMap(([{ after, planned }, { folios }]) =>
      moneyEntries(tx.hotel, after, folios).map((entry) => ({ ...entry, created_at: madeAt(planned) })),
    ),
  );
  await addPeople(
    tx,
    pairs.flatMap(([{ planned }, booking]) => peopleOf(planned, booking)),
  );
  await tx.db
    .insertInto('imported_bookings')
    .values(pairs.map(([{ baseline }, { id }]) => ({ booking_id: id, ...baseline })))
    .execute();
  for (const [step, { id }] of pairs) await giveDoors(tx, step, id);
  await dropSettledBills(
    tx,
    written.map(({ id }) => id),
  );
}

/** New bookings go in by the batch, or a large file would hold the hotel's locks for minutes. Nothing is mailed or earned. */
export async function storeSteps(
  tx: Tx,
  steps: readonly Step[],
  system: System | undefined,
  onProgress: (stored: number) => void,
): Promise<void> {
  // PostgreSQL plans its checks of references while the tables are small, and would read them whole for every row.
  if (tx.dialect === 'postgres') await sql`set local enable_seqscan = off; set local jit = off`.execute(tx.db);
  let stored = 0;
  // Changes come first, since they free rooms and doors for the others.
  for (const step of steps) {
    if (!step.known) continue;
    await updateImported(tx, step.known, step);
    onProgress((stored += 1));
  }
  for (const batch of inBatches(
    steps.filter((step): step is Addition => step.outcome === 'add'),
    BOOKINGS_AT_ONCE,
  )) {
    await addBatch(tx, batch, system);
    onProgress((stored += batch.length));
    await pace();
  }
  for (const step of steps) {
    if (step.known && movesRooms(step) && step.after.rooms.some(({ status }) => isLive(status)))
      await giveDoors(tx, step, step.known.booking.id);
  }
  await assignAllNotedDoors(tx);
}
