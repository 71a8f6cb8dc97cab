import { amountOf } from '@contract/money';
import type { Standing } from '@contract/statement';
import type { Context } from '../../platform/core/context';
import { type Bill, companyDueOf, companyExcessOf, siteExcessOf } from '../folios/bill';
import { depositOn } from '../folios/deposits';
import { columnOf, type Subject } from '../folios/folios';
import type { Refund } from './tables';

/** The refunds that the folio has counted and the provider has not confirmed. */
export function pendingRefunds(ctx: Context, subject: Subject): Promise<Pick<Refund, 'key' | 'amount'>[]> {
  return ctx.db
    .selectFrom('refunds')
    .innerJoin('payment_attempts', 'payment_attempts.id', 'attempt_id')
    .select(['refunds.key', 'refunds.amount'])
    .where(columnOf(subject), '=', subject.id)
    .where('refunds.status', '=', 'pending')
    .execute();
}

/** The sums that every page and letter about a bill shows. */
export async function standingOfBill(ctx: Context, subject: Subject, bill: Bill): Promise<Required<Standing>> {
  const { penalty, paid, refunded, due, excess } = bill;
  const pending = refunded > 0 ? await pendingRefunds(ctx, subject) : [];
  return {
    penalty,
    no_show_fee: bill.noShowFee,
    paid,
    refunded,
    refunding: amountOf(pending),
    refund_due: excess,
    site_refund_due: siteExcessOf(bill.folios),
    company_refund_due: companyExcessOf(bill),
    company_due: companyDueOf(bill),
    due,
    deposit: subject.kind === 'booking' ? await depositOn(ctx, subject.id) : 0,
  };
}
