import { addDays, instantAt } from '@contract/dates';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { MoneyTrouble } from '../payments/attention';
import { dueOnInvoice } from './present';

export async function overdueInvoices(ctx: Context): Promise<MoneyTrouble[]> {
  const invoices = await ctx.db
    .selectFrom('invoices')
    .selectAll()
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('open_bills as open')
          .select('open.booking_id')
          .whereRef('open.booking_id', '=', 'invoices.booking_id'),
      ),
    )
    .where('voided_on', 'is', null)
    .where('due_on', '<', today(ctx))
    .orderBy('id')
    .execute();
  const overdue: MoneyTrouble[] = [];
  for (const invoice of invoices) {
    const { id, booking_id, due_on } = invoice;
    const amount = await dueOnInvoice(ctx, invoice);
    const created_at = instantAt(addDays(due_on, 1), '00:00', ctx.hotel.timezone);
    if (amount > 0) overdue.push({ kind: 'invoice_overdue', id, booking_id, order_id: null, amount, created_at });
  }
  return overdue;
}
