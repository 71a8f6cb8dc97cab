import type { MoneyAlert } from '@contract/api/payments';
import { DAY_MS, HOUR_MS, type Instant } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { notFound, type Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { billOf, ownExcessOf, siteExcessOf } from '../folios/bill';
import { lockNameOf, type SubjectColumns, subjectOf } from '../folios/folios';
import { type DeskMoney, recordDeskRefund, replaceFailedRefunds } from './desk-money';
import { loadAttempt } from './follow-payment';
import { isWithheld } from './kept-elsewhere';
import { describePayable } from './payable';
import { canRefundOnline, refundExcess } from './refunds';
import type { OpenReceipt } from './tables';

/** The provider ends a payment by itself after an hour. */
const STUCK_AFTER_MS = 2 * HOUR_MS;
const RECEIPT_STUCK_AFTER_MS = DAY_MS;

/** Money that will not come right without a person. */
export interface MoneyTrouble extends SubjectColumns {
  kind: MoneyAlert['kind'];
  id: number;
  amount: Kopecks;
  created_at: Instant;
  receipt?: OpenReceipt['kind'];
  can_refund_online?: boolean;
}

async function receiptTrouble(ctx: Context): Promise<MoneyTrouble[]> {
  const receipts = await ctx.db
    .selectFrom('open_receipts as open')
    .innerJoin('payment_attempts', 'payment_attempts.id', 'attempt_id')
    .select(['open.id', 'booking_id', 'order_id', 'open.amount', 'open.created_at', 'open.status', 'kind as receipt'])
    .where((row) => row('open.status', '=', 'failed').or('open.created_at', '<', ctx.now() - RECEIPT_STUCK_AFTER_MS))
    .execute();
  return receipts.map(({ status, ...row }) => ({
    ...row,
    kind: status === 'failed' ? 'receipt_cancelled' : 'receipt_stuck',
  }));
}

async function providerTrouble(ctx: Context): Promise<MoneyTrouble[]> {
  const stuckBefore = ctx.now() - STUCK_AFTER_MS;
  const attempts = ctx.db
    .selectFrom('payment_attempts')
    .select(['id', 'booking_id', 'order_id', 'amount', 'created_at']);
  const payments = await attempts
    .where('status', 'in', ['starting', 'pending'])
    .where('created_at', '<', stuckBefore)
    .execute();
  const receipts = await attempts.where('closing_receipt', '=', 'failed').execute();
  const refunds = await ctx.db
    .selectFrom('refunds')
    .innerJoin('payment_attempts', 'payment_attempts.id', 'attempt_id')
    .select(['refunds.id', 'booking_id', 'order_id', 'refunds.amount', 'refunds.created_at'])
    .where('refunds.status', '=', 'pending')
    .where('refunds.created_at', '<', stuckBefore)
    .execute();
  return [
    ...payments.map((row) => ({ ...row, kind: 'payment_stuck' as const })),
    ...refunds.map((row) => ({ ...row, kind: 'refund_stuck' as const })),
    ...receipts.map((row) => ({ ...row, kind: 'receipt_failed' as const })),
  ];
}

/** The sum is worked out afresh, since a later charge may have used the excess up. */
async function moneyToReturn(ctx: Context): Promise<MoneyTrouble[]> {
  const refused = await ctx.db
    .selectFrom('refunds')
    .innerJoin('payment_attempts', 'payment_attempts.id', 'attempt_id')
    .select(['booking_id', 'order_id'])
    .where('refunds.status', '=', 'failed')
    .execute();
  const findings: MoneyTrouble[] = [];
  for (const row of await ctx.db.selectFrom('money_to_return').selectAll().execute()) {
    const bill = await billOf(ctx, subjectOf(row));
    const [amount, bySite] = [ownExcessOf(bill), siteExcessOf(bill.folios)];
    const wasRefused = refused.some((other) => other.booking_id === row.booking_id && other.order_id === row.order_id);
    // Money that may be a penalty is on the linked system's list, where staff say how much of it goes back.
    if (!wasRefused && (await isWithheld(ctx, subjectOf(row)))) continue;
    if (amount > 0 && wasRefused) findings.push({ ...row, amount, kind: 'refund_failed' });
    else if (amount > 0) {
      // A linked system or an import lowers a price without refunding anything.
      const can_refund_online = await canRefundOnline(ctx, subjectOf(row));
      findings.push({ ...row, amount, kind: 'return_at_desk', can_refund_online });
    }
    if (bySite > 0) findings.push({ ...row, amount: bySite, kind: 'return_by_site' });
  }
  return findings;
}

export async function paymentTrouble(ctx: Context): Promise<MoneyTrouble[]> {
  return [...(await moneyToReturn(ctx)), ...(await providerTrouble(ctx)), ...(await receiptTrouble(ctx))];
}

const alreadyReturned = (): Refusal =>
  notFound({ ru: 'Этот возврат уже сделан', en: 'This refund has already been made' });

/** With a `method`, staff or the travel site have handed their part of the excess back. Without one, the provider is asked. */
export async function resolveExcess(tx: Tx, id: number, method?: DeskMoney['method']): Promise<void> {
  const row = await tx.db.selectFrom('money_to_return').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw alreadyReturned();
  const subject = subjectOf(row);
  await tx.lock(lockNameOf(subject));
  const { title } = await describePayable(tx, subject);
  const bill = await billOf(tx, subject);
  const amount = method === 'site' ? siteExcessOf(bill.folios) : ownExcessOf(bill);
  if (method && amount === 0) throw alreadyReturned();
  const isRetry = !method && (await replaceFailedRefunds(tx, subject));
  if (method) await recordDeskRefund(tx, subject, { amount, method });
  else await refundExcess(tx, subject, { isAsked: true });
  // The provider takes back no more than it was paid, and nothing at a second tap.
  const returned = method ? amount : amount - ownExcessOf(await billOf(tx, subject));
  if (returned === 0) return;
  const action = method ? 'bill.excess_returned' : isRetry ? 'bill.refund_retried' : 'bill.refund_sent';
  await recordAction(tx, action, { amount: returned, title }, { bookingId: row.booking_id });
}

export async function dismissReceipt(tx: Tx, attemptId: number): Promise<void> {
  const attempt = await tx.db
    .updateTable('payment_attempts')
    .set({ closing_receipt: 'dismissed' })
    .where('id', '=', attemptId)
    .where('closing_receipt', '=', 'failed')
    .returning('booking_id')
    .executeTakeFirst();
  if (!attempt) throw notFound();
  await recordAction(tx, 'bill.receipt_issued', {}, { bookingId: attempt.booking_id });
  announceToStaff(tx, 'money');
}

export async function dismissOpenReceipt(tx: Tx, id: number): Promise<void> {
  const receipt = await tx.db
    .deleteFrom('open_receipts')
    .where('id', '=', id)
    .returning('attempt_id')
    .executeTakeFirst();
  if (!receipt) throw notFound();
  const { booking_id } = await loadAttempt(tx, receipt.attempt_id);
  await recordAction(tx, 'bill.receipt_issued', {}, { bookingId: booking_id });
  announceToStaff(tx, 'money');
}
