import type { OtherRevenue } from '@contract/api/desk-reports';
import { addDays, type Day, instantAt } from '@contract/dates';
import { amountOf, type Kopecks } from '@contract/money';
import { covers, type Period } from '@contract/periods';
import type { EntryKind } from '../../domain/folios/tables';
import type { Context } from '../../platform/core/context';
import { inBatches } from '../../platform/db/batches';
import type { SoldStay, SoldStays } from './sold-stays';

// The revenue whose entries name no night.

function nightOfTime(item: string | null, stay: SoldStay | undefined): Day | undefined {
  return stay && (item?.startsWith('extra:late:') ? addDays(stay.finish, -1) : stay.start);
}

/**
 * An extra may be sold months ahead, so it goes with a night: the booking's first, or for an early check-in and a late
 * check-out the room's own first and last. `stays` are those with a night in the period.
 */
export async function readExtras(ctx: Context, period: Period, stays: SoldStays): Promise<Kopecks> {
  const arrivals = new Map<number | null, Day>(
    [...stays.values()].map((stay) => [stay.booking_id, stay.booking_start]),
  );
  let total = 0;
  for (const batch of inBatches([...arrivals.keys()])) {
    const folios = await ctx.db
      .selectFrom('folios')
      .select(['id', 'booking_id'])
      .where('booking_id', 'in', batch)
      .execute();
    const arrivalOf = new Map(folios.map(({ id, booking_id }) => [id, arrivals.get(booking_id)]));
    const entries = await ctx.db
      .selectFrom('folio_entries')
      .select(['folio_id', 'stay_id', 'item', 'amount'])
      .where('folio_id', 'in', [...arrivalOf.keys()])
      .where('kind', 'in', ['extra', 'discount'])
      .where('night', 'is', null)
      .execute();
    for (const { folio_id, stay_id, item, amount } of entries) {
      const night = stay_id === null ? arrivalOf.get(folio_id) : nightOfTime(item, stays.get(stay_id));
      if (night && covers(period, night)) total += amount;
    }
  }
  return total;
}

/** Each counts on the day when it was written, and so does its reversal: a closed month stays as it was. */
export async function readPosted(ctx: Context, { from, to }: Period): Promise<Omit<OtherRevenue, 'meals' | 'extras'>> {
  const { timezone } = ctx.hotel;
  const totals = await ctx.db
    .selectFrom('folio_entries')
    .select(({ fn }) => ['kind', fn.sum<Kopecks>('amount').as('amount')])
    .where('night', 'is', null)
    .where('method', 'is', null)
    .where('created_at', '>=', instantAt(from, '00:00', timezone))
    .where('created_at', '<', instantAt(addDays(to, 1), '00:00', timezone))
    .groupBy('kind')
    .execute();
  const totalOf = (own: EntryKind): Kopecks => amountOf(totals.filter(({ kind }) => kind === own));
  return { orders: totalOf('order'), charges: totalOf('charge'), penalties: totalOf('penalty') };
}
