import { sql } from 'kysely';
import type { Db } from '../../../server/platform/db/tables';

/** Longer than the resort's whole span, so that no copy reaches today. */
const YEARS_APART = 3;

/** Adds `copies` of every booking, with its rooms, nights and folio, as stays of earlier years. For SQLite. */
export async function addHistory(db: Db, copies: number) {
  const lastIdOf = async (table: 'bookings' | 'room_stays' | 'folios' | 'folio_entries') =>
    (
      await db
        .selectFrom(table)
        .select(({ fn }) => fn.max('id').as('last'))
        .executeTakeFirstOrThrow()
    ).last;
  const [last, lastStay, lastFolio] = [
    await lastIdOf('bookings'),
    await lastIdOf('room_stays'),
    await lastIdOf('folios'),
  ];
  const lastEntry = await lastIdOf('folio_entries');
  async function copy(table: string, where: string, changes: Record<string, string>) {
    const { rows } = await sql<{ name: string }>`select name from pragma_table_info(${table})`.execute(db);
    const columns = rows.map(({ name }) => changes[name] ?? `"${name}"`);
    await sql.raw(`insert into ${table} select ${columns.join()} from ${table} where ${where}`).execute(db);
  }
  for (let n = 1; n <= copies; n += 1) {
    const earlier = (column: string) => `date(${column}, '-${n * YEARS_APART * 365} days')`;
    const holderId = 'cast(substr(holder, 9) as integer)';
    await copy('bookings', `id <= ${last}`, {
      id: `id + ${n * last}`,
      number: `number || ${n}`,
      status: "'checked_out'",
      start: earlier('start'),
      finish: earlier('finish'),
      created_at: `created_at - ${n * YEARS_APART * 365 * 86_400_000}`,
    });
    const booking_id = `booking_id + ${n * last}`;
    await copy('room_stays', `id <= ${lastStay}`, {
      id: `id + ${n * lastStay}`,
      booking_id,
      status: "'checked_out'",
      start: earlier('start'),
      finish: earlier('finish'),
    });
    await copy('folios', `id <= ${lastFolio}`, { id: `id + ${n * lastFolio}`, booking_id });
    await copy('folio_entries', `id <= ${lastEntry} and method is null`, {
      id: 'null',
      folio_id: `folio_id + ${n * lastFolio}`,
      stay_id: `stay_id + ${n * lastStay}`,
      night: earlier('night'),
    });
    await copy('room_claims', `${holderId} <= ${last}`, {
      night: earlier('night'),
      holder: `'booking:' || (${holderId} + ${n * last})`,
    });
  }
  // Those guests paid, as past guests have.
  await sql`insert into folio_entries (folio_id, kind, amount, method, actor_kind, created_at)
    select folios.id, 'payment', -total, 'cash', 'staff', created_at
    from bookings join folios on booking_id = bookings.id where bookings.id > ${last}`.execute(db);
}
