import { siteSystemOf } from '../../domain/bookings/sites';
import { loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { readBills } from '../../domain/folios/bill';
import type { Context } from '../../platform/core/context';
import { type Facts, storedFacts } from './facts';
import type { Planned } from './plan';
import type { Baseline } from './tables';

/** How many to read in one query. The server answers nobody else while it runs. */
export const BOOKINGS_AT_ONCE = 50;

/** A booking that is here already. */
export interface Known {
  booking: StoredBooking;
  facts: Facts;
  /** None for one that no file brought, or that an earlier version imported. */
  baseline: Baseline | undefined;
  /** Someone here has taken or returned money, put something on the bill, or asked for money. */
  hasOwnMoney: boolean;
}

/** For one batch at a time. */
export async function loadKnown(ctx: Context, ids: readonly number[]): Promise<Map<number, Known>> {
  if (ids.length === 0) return new Map();
  const { db } = ctx;
  const bookings = await loadBookings(ctx, (query) => query.where('id', 'in', ids).orderBy('id'));
  const billFor = await readBills(ctx, 'booking', ids);
  const baselines = await db.selectFrom('imported_bookings').selectAll().where('booking_id', 'in', ids).execute();
  const baselineFor = new Map(baselines.map(({ booking_id, ...baseline }) => [booking_id, baseline]));
  const withMoney = await db
    .selectFrom('folios')
    .innerJoin('folio_entries', 'folio_entries.folio_id', 'folios.id')
    .select('booking_id')
    .where('booking_id', 'in', ids)
    .where('actor_kind', '!=', 'channel')
    .union(db.selectFrom('pending_changes').select('booking_id').where('booking_id', 'in', ids))
    .union(db.selectFrom('invoices').select('booking_id').where('booking_id', 'in', ids))
    .execute();
  const own = new Set(withMoney.map(({ booking_id }) => booking_id));
  return new Map(
    bookings.map((booking) => {
      const { id } = booking;
      return [
        id,
        { booking, facts: storedFacts(booking, billFor(id)), baseline: baselineFor.get(id), hasOwnMoney: own.has(id) },
      ];
    }),
  );
}

/**
 * For each of a batch, the id of the booking that it already is: one imported under this number, one that the
 * desk entered from this travel site, or the one that this hotel's own export wrote it from.
 */
export async function findTwins({ db }: Context, batch: readonly Planned[]): Promise<(number | undefined)[]> {
  const numbers = batch.map(({ rows }) => rows[0].number);
  const systems = new Set(['import', ...batch.flatMap(({ siteName }) => (siteName ? siteSystemOf(siteName) : []))]);
  const references = await db
    .selectFrom('booking_references')
    .selectAll()
    .where('system', 'in', [...systems])
    .where('number', 'in', numbers)
    .execute();
  const referred = new Map(references.map(({ system, number, booking_id }) => [`${system}\n${number}`, booking_id]));
  const ours = await db
    .selectFrom('bookings')
    .select(['id', 'number', 'start', 'finish'])
    .where('number', 'in', numbers)
    .execute();
  const byNumber = new Map(ours.map((booking) => [booking.number, booking]));
  return batch.map(({ rows: [{ number, ownNumber }], sale, siteName }) => {
    const twin = byNumber.get(number);
    // Another system's number may equal one of ours by chance.
    const isOwn = ownNumber === number || (twin?.start === sale.start && twin.finish === sale.finish);
    return (
      referred.get(`import\n${number}`) ??
      (siteName ? referred.get(`${siteSystemOf(siteName)}\n${number}`) : undefined) ??
      (isOwn ? twin?.id : undefined)
    );
  });
}
