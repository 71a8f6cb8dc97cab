import type { Day } from '@contract/dates';
import type { Text } from '@contract/language';
import { sourceName } from '@contract/sources';
import type { RoomStayTable } from '../../domain/bookings/tables';
import type { Context } from '../../platform/core/context';
import { inBatches } from '../../platform/db/batches';

const COLUMNS = ['booking_id', 'status', 'category', 'start', 'finish', 'left_on', 'tax_exemption'] as const;

export interface SoldStay extends Pick<RoomStayTable, (typeof COLUMNS)[number]> {
  source: Text;
  booking_start: Day;
}

/** By their ids. */
export type SoldStays = Map<number | null, SoldStay>;

/** A hold has its entries too, and is left out: it is no sale until it is paid. */
export async function readSoldStays(ctx: Context, ids: readonly number[]): Promise<SoldStays> {
  const stays: SoldStays = new Map();
  // Given a join, PostgreSQL would scan the whole history.
  for (const batch of inBatches(ids)) {
    const rows = await ctx.db
      .selectFrom('room_stays')
      .select(['id', ...COLUMNS])
      .where('id', 'in', batch)
      .execute();
    const bookings = await ctx.db
      .selectFrom('bookings')
      .select(['id', 'start', 'source', 'via', 'site_name'])
      .where('id', 'in', [...new Set(rows.map(({ booking_id }) => booking_id))])
      .execute();
    const byId = new Map(bookings.map((booking) => [booking.id, booking]));
    for (const stay of rows) {
      const booking = byId.get(stay.booking_id);
      if (booking && stay.status !== 'held' && stay.status !== 'expired')
        stays.set(stay.id, { ...stay, source: sourceName(booking), booking_start: booking.start });
    }
  }
  return stays;
}
