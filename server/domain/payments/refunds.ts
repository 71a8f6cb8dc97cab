import { randomUUID } from 'node:crypto';
import { amountOf, type Kopecks, SMALLEST_SUM, sum } from '@contract/money';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { fromJson, toJson } from '../../platform/db/tables';
import { billOf } from '../folios/bill';
import { readLedger } from '../folios/entries';
import { columnOf, columnsOf, lockNameOf, type Subject, subjectOf } from '../folios/folios';
import { postRefund, shareOut, type Shares } from '../folios/money';
import { isWithheld } from './kept-elsewhere';
import { mergeItems, scaleItems } from './receipts';
import type { Attempt, Refund } from './tables';

declare module '../../platform/core/outbox' {
  interface Tasks {
    'payment.refund': { attemptId: number };
  }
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

export const refundReference = (key: string): string => `refund:${key}`;

const isStanding = ({ status }: Refund): boolean => status === 'pending' || status === 'succeeded';

export function leftOf(attempt: Attempt, refunds: readonly Refund[]): Kopecks {
  return attempt.amount - amountOf(refunds.filter(isStanding));
}

/** What a payment can give back to each folio: no more than it still has there, and with `excess` only what is not owed. */
async function returnableShares(
  ctx: Context,
  attempt: Attempt,
  what: 'excess' | 'all',
): Promise<(most: Kopecks) => Shares> {
  const { folios } = await billOf(ctx, subjectOf(attempt));
  const own = (await readLedger(ctx, subjectOf(attempt))).entries.filter(({ attempt_id }) => attempt_id === attempt.id);
  const heldOn = (folioId: number): Kopecks => -amountOf(own.filter(({ folio_id }) => folio_id === folioId));
  return (most) =>
    shareOut(most, folios, ({ id, balance }) => (what === 'all' ? heldOn(id) : Math.min(heldOn(id), -balance)));
}

interface RefundPlan {
  amount: Kopecks;
  shares: Shares;
  earlier: Refund[];
}

/** The largest refund that can be made against one payment, if any. */
async function planRefund(ctx: Context, attempt: Attempt, what: 'excess' | 'all'): Promise<RefundPlan | undefined> {
  const earlier = await refundsOf(ctx, attempt.id);
  // After a refusal it is for staff to choose between another try and the till.
  if (earlier.some((refund) => refund.status === 'failed')) return undefined;
  const left = leftOf(attempt, earlier);
  const sharesOf = await returnableShares(ctx, attempt, what);
  const wanted = sum([...sharesOf(left).values()]);
  const amount = wanted >= left ? left : Math.min(wanted, left - SMALLEST_SUM);
  return amount < SMALLEST_SUM ? undefined : { amount, shares: sharesOf(amount), earlier };
}

/** Whether `refundExcess` would send anything to the provider. */
export async function canRefundOnline(ctx: Context, subject: Subject): Promise<boolean> {
  for (const attempt of await paidAttempts(ctx, subject)) if (await planRefund(ctx, attempt, 'excess')) return true;
  return false;
}

/**
 * Sends back as much as one payment can carry, and returns how much that is. The folio counts it at once, so that
 * money on its way out can be neither refunded again nor spent on a later change.
 */
export async function refundPayment(tx: Tx, attempt: Attempt, what: 'excess' | 'all'): Promise<Kopecks> {
  const plan = await planRefund(tx, attempt, what);
  if (!plan) return 0;

  const { amount, shares, earlier } = plan;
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
  const money = { amount, method: attempt.method, attemptId: attempt.id, reference: refundReference(key) };
  await postRefund(tx, subjectOf(attempt), money, shares);
  await enqueue(tx, 'payment.refund', { attemptId: attempt.id });
  return amount;
}

/** Keeps the desk's list of money to hand back in step with what is left over. */
export async function listForDesk(tx: Tx, subject: Subject): Promise<void> {
  if ((await billOf(tx, subject)).excess === 0) {
    await tx.db.deleteFrom('money_to_return').where(columnOf(subject), '=', subject.id).execute();
    return;
  }
  await tx.db
    .insertInto('money_to_return')
    .values({ ...columnsOf(subject), created_at: tx.now() })
    .onConflict((row) => row.doNothing())
    .execute();
  announceToStaff(tx, 'money');
}

/** Refunds whatever is held beyond what is owed, the way it came. Doing it again refunds nothing. */
export async function refundExcess(tx: Tx, subject: Subject, { isAsked = false } = {}): Promise<void> {
  await tx.lock(lockNameOf(subject));
  if ((await billOf(tx, subject)).excess > 0 && (isAsked || !(await isWithheld(tx, subject)))) {
    for (const attempt of await paidAttempts(tx, subject)) await refundPayment(tx, attempt, 'excess');
  }
  await listForDesk(tx, subject);
}
