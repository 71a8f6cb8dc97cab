import type { OtherRevenue, Period } from '@contract/api/desk-reports';
import { addDays, instantAt } from '@contract/dates';
import { type Kopecks, sum } from '@contract/money';
import { readEntries } from '../../domain/folios/entries';
import type { EntryKind } from '../../domain/folios/tables';
import type { Context } from '../../platform/core/context';
import { inBatches } from '../../platform/db/batches';

/** An extra such as parking has no night and may be sold months ahead, so it counts on the day of arrival. */
async function readExtras(ctx: Context, { from, to }: Period): Promise<Kopecks> {
  const bookings = await ctx.db
    .selectFrom('bookings')
    .select('id')
    .where('status', 'in', ['confirmed', 'checked_in', 'checked_out'])
    .where('start', '>=', from)
    .where('start', '<=', to)
    .execute();
  let total = 0;
  for (const batch of inBatches(bookings.map(({ id }) => id))) {
    // A subquery for each folio keeps PostgreSQL on the index, whatever its statistics say.
    const folios = await ctx.db
      .selectFrom('folios')
      .select(({ selectFrom }) =>
        selectFrom('folio_entries')
          .select(({ fn }) => fn.sum<Kopecks>('amount').as('amount'))
          .whereRef('folio_id', '=', 'folios.id')
          .where('kind', 'in', ['extra', 'discount'])
          .where('night', 'is', null)
          .as('amount'),
      )
      .where('booking_id', 'in', batch)
      .execute();
    total += sum(folios.map(({ amount }) => amount ?? 0));
  }
  return total;
}

/** The revenue that belongs to no night. A reversal counts on its own day, so a closed month stays as it was. */
export async function readNightlessRevenue(ctx: Context, period: Period): Promise<Omit<OtherRevenue, 'meals'>> {
  const { timezone } = ctx.hotel;
  const entries = await readEntries(ctx, (row) =>
    row.and([
      row('night', 'is', null),
      row('method', 'is', null),
      row('created_at', '>=', instantAt(period.from, '00:00', timezone)),
      row('created_at', '<', instantAt(addDays(period.to, 1), '00:00', timezone)),
    ]),
  );
  const sold = entries.filter(({ folio }) => folio.hold_until === null);
  const totalOf = (kind: EntryKind): Kopecks =>
    sum(sold.filter((entry) => entry.kind === kind).map(({ amount }) => amount));
  return {
    extras: await readExtras(ctx, period),
    orders: totalOf('order'),
    charges: totalOf('charge'),
    penalties: totalOf('penalty'),
  };
}
