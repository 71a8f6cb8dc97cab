import { sql } from 'kysely';
import type { Db } from '../../../server/platform/db/tables';

/** Longer than the resort's whole span, so that no copy reaches today. */
const YEARS_APART = 3;

/** Adds `copies` of every booking, with its rooms and nights, as stays of earlier years. For SQLite. */
export async function addHistory(db: Db, copies: number) {
  const { last } = await db
    .selectFrom('bookings')
    .select(({ fn }) => fn.max('id').as('last'))
    .executeTakeFirstOrThrow();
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
    await copy('booking_rooms', `booking_id <= ${last}`, { booking_id: `booking_id + ${n * last}` });
    await copy('room_claims', `${holderId} <= ${last}`, {
      night: earlier('night'),
      holder: `'booking:' || (${holderId} + ${n * last})`,
    });
  }
  // Those guests paid, as past guests have.
  await sql`insert into payments (booking_id, amount, method, created_at)
    select id, total, 'cash', created_at from bookings where id > ${last}`.execute(db);
}
