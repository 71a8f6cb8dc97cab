import type { Debt, Debts } from '@contract/api/desk-reports';
import { type Kopecks, sum } from '@contract/money';
import { fullName } from '@contract/names';
import { readBills } from '../../domain/folios/bill';
import { chasedBills } from '../../domain/folios/open-bills';
import type { Context } from '../../platform/core/context';
import { inBatches } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';

async function debtsOf(ctx: Context, ids: readonly number[]): Promise<Debt[]> {
  // A stay that is still ahead is unpaid, and not yet a debt. A group has begun once any of its rooms has.
  const begun = ctx.db
    .selectFrom('room_stays')
    .select('booking_id')
    .where('booking_id', 'in', ids)
    .where('status', '=', 'checked_out');
  const bookings = await ctx.db
    .selectFrom('bookings')
    .select(['id', 'number', 'status', 'name', 'surname', 'start', 'finish', 'site_name'])
    .where('id', 'in', ids)
    .where((row) => row('status', 'not in', ['held', 'confirmed']).or('id', 'in', begun))
    .execute();
  const billOf = await readBills(
    ctx,
    'booking',
    bookings.map(({ id }) => id),
  );
  const folios = await ctx.db.selectFrom('folios').select(['id', 'company']).where('booking_id', 'in', ids).execute();
  const companies = new Map(folios.map(({ id, company }) => [id, company && fromJson(company).name]));
  return bookings.flatMap((booking) =>
    billOf(booking.id)
      .folios.filter(({ balance }) => balance > 0)
      .map(({ id, payer, balance }) => ({
        number_booking: booking.number,
        guest: fullName(booking),
        payer,
        payer_name: payer === 'site' ? booking.site_name : (companies.get(id) ?? null),
        start: booking.start,
        finish: booking.finish,
        is_in_house: booking.status === 'checked_in' || booking.status === 'confirmed',
        due: balance,
      })),
  );
}

/** Each payer's debt as it is now. Those who have gone come first, the largest first; the totals ignore `limit`. */
export async function readDebts(ctx: Context, limit?: number): Promise<Debts> {
  const open = await chasedBills(ctx)
    .union(ctx.db.selectFrom('bookings').select('id as booking_id').where('status', '=', 'checked_in'))
    .execute();
  const debts: Debt[] = [];
  for (const ids of inBatches(
    open.map(({ booking_id }) => booking_id),
    100,
  ))
    debts.push(...(await debtsOf(ctx, ids)));
  debts.sort(
    (a, b) =>
      Number(a.is_in_house) - Number(b.is_in_house) ||
      b.due - a.due ||
      a.number_booking.localeCompare(b.number_booking),
  );
  const dueOf = (some: readonly Debt[]): Kopecks => sum(some.map(({ due }) => due));
  return {
    total: dueOf(debts),
    in_house: dueOf(debts.filter(({ is_in_house }) => is_in_house)),
    count: debts.length,
    debts: debts.slice(0, limit),
  };
}
