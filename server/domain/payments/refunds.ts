import { randomUUID } from 'node:crypto';
import { type Kopecks, KOPECKS_PER_ROUBLE, sum } from '@contract/money';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import type { Tx } from '../../platform/core/transaction';
import { fromJson, toJson } from '../../platform/db/tables';
import { loadBooking } from '../bookings/stored';
import { billOf, paidOn } from '../folios/bill';
import { writeLedger } from '../folios/ledger';
import { type Account, columnOf, columnsOf, lockNameOf, type Subject, subjectOf } from './payable';
import { mergeItems, scaleItems } from './receipts';
import type { Attempt, Refund } from './tables';

declare module '../../platform/core/outbox' {
  interface Tasks {
    'payment.refund': { attemptId: number };
  }
}

/** The provider moves, and leaves on a payment, no less than this. */
export const SMALLEST_SUM: Kopecks = KOPECKS_PER_ROUBLE;

/** What the hotel holds beyond what it is owed. */
export async function excessOn(ctx: Context, account: Account): Promise<Kopecks> {
  if ('orderId' in account) return Math.max(0, (await paidOn(ctx, account)) - account.owed);
  return Math.max(0, -(await billOf(ctx, await loadBooking(ctx, account.bookingId))).balance);
}

/** The payments whose money has arrived, newest first. */
export function paidAttempts(ctx: Context, subject: Subject): Promise<Attempt[]> {
  return ctx.db
    .selectFrom('payment_attempts')
    .selectAll()
    .where(columnOf(subject), '=', subject.id)
    .where('status', 'in', ['succeeded', 'returned'])
    .orderBy('id', 'desc')
    .execute();
}

export function refundsOf(ctx: Context, attemptId: number): Promise<Refund[]> {
  return ctx.db.selectFrom('refunds').selectAll().where('attempt_id', '=', attemptId).orderBy('id').execute();
}

export const isStanding = ({ status }: Refund): boolean => status === 'pending' || status === 'succeeded';

export function leftOf(attempt: Attempt, refunds: readonly Refund[]): Kopecks {
  return attempt.amount - sum(refunds.filter(isStanding).map((refund) => refund.amount));
}

/**
 * Sends back as much of `wanted` as one payment can carry, and returns how much that is. The ledger counts it at
 * once, so that money on its way out can be neither refunded again nor spent on a later change.
 */
export async function refundPayment(tx: Tx, attempt: Attempt, wanted: Kopecks): Promise<Kopecks> {
  const earlier = await refundsOf(tx, attempt.id);
  // After a refusal it is for staff to choose between another try and the till.
  if (earlier.some((refund) => refund.status === 'failed')) return 0;
  const left = leftOf(attempt, earlier);
  const amount = wanted >= left ? left : Math.min(wanted, left - SMALLEST_SUM);
  if (amount < SMALLEST_SUM) return 0;

  const { receipt } = fromJson(attempt.request);
  const isClosed = attempt.closing_receipt === 'queued' || attempt.closing_receipt === 'sent';
  const returned = earlier.filter(isStanding).flatMap((refund) => fromJson(refund.items));
  const remaining = mergeItems([
    ...(receipt?.items ?? []),
    ...returned.map((item) => ({ ...item, amount: -item.amount })),
  ]);
  const key = randomUUID();
  await tx.db
    .insertInto('refunds')
    .values({
      key,
      attempt_id: attempt.id,
      amount,
      items: toJson(scaleItems(remaining, amount)),
      receipt_mode: isClosed ? 'full_payment' : amount < attempt.amount ? receipt?.mode : null,
      status: 'pending',
      created_at: tx.now(),
    })
    .execute();
  await writeLedger(tx, subjectOf(attempt), { amount: -amount, method: attempt.method, reference: `refund:${key}` });
  await enqueue(tx, 'payment.refund', { attemptId: attempt.id });
  return amount;
}

/** Keeps the desk's list of money to hand back in step with what is left over. */
export async function listForDesk(tx: Tx, subject: Subject, leftOver: Kopecks): Promise<void> {
  if (leftOver === 0) {
    await tx.db.deleteFrom('money_to_return').where(columnOf(subject), '=', subject.id).execute();
    return;
  }
  await tx.db
    .insertInto('money_to_return')
    .values({ ...columnsOf(subject), created_at: tx.now() })
    .onConflict((row) => row.doNothing())
    .execute();
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'money' }));
}

/** Refunds whatever is held beyond what is owed, the way it came. Doing it again refunds nothing. */
export async function refundExcess(tx: Tx, account: Account): Promise<void> {
  const subject = subjectOf(account);
  await tx.lock(lockNameOf(subject));
  let excess = await excessOn(tx, account);
  for (const attempt of excess > 0 ? await paidAttempts(tx, subject) : []) {
    if (excess > 0) excess -= await refundPayment(tx, attempt, excess);
  }
  await listForDesk(tx, subject, excess);
}
