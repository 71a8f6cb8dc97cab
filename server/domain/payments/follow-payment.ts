import { DAY_MS, HOUR_MS, MINUTE_MS } from '@contract/dates';
import { guestActor } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { fromJson } from '../../platform/db/tables';
import { type ProviderPayment, ProviderRejection } from '../../providers/payments/provider';
import { billOf } from '../folios/bill';
import { columnOf, lockNameOf, type Subject, subjectOf } from '../folios/folios';
import { keepCard } from './cards';
import { sendClosingReceipts } from './closing-receipts';
import { watchReceipt } from './follow-receipts';
import { mailMoneyReceived, mailMoneyReturned } from './letters';
import { describePayable } from './payable';
import { requireProvider } from './provider-calls';
import { receiveMoney } from './receive';
import { refundExcess, refundPayment } from './refunds';
import type { Attempt } from './tables';

/** Later than this the guest has gone, so a payment that the provider never confirmed is looked for, not sent. */
const SEND_WITHIN_MS = 10 * MINUTE_MS;

/** A provider that is silent for longer has most likely been disconnected. */
const LONGEST_WAIT_MS = 7 * DAY_MS;

export const isUnderWay = ({ status }: Attempt): boolean => status === 'starting' || status === 'pending';

export function loadAttempt(ctx: Context, id: number): Promise<Attempt> {
  return ctx.db.selectFrom('payment_attempts').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

async function takeMoney(tx: Tx, attempt: Attempt, payment: ProviderPayment): Promise<void> {
  const { amount, method } = attempt;
  const subject = subjectOf(attempt);
  const { version } = await describePayable(tx, subject);
  const payable = await receiveMoney(
    tx,
    subject,
    { amount, method, payer: attempt.payer ?? undefined, attemptId: attempt.id, reference: payment.id },
    { startedAt: attempt.created_at, paidAt: payment.paidAt ?? attempt.created_at },
  );
  const isOpen = payable.state === 'open';
  // If the change that it was paid for did not happen, all of the money goes back, and none prepays the unchanged stay.
  const missedChange =
    isOpen && attempt.for_change === 1 && payable.version === version && (await billOf(tx, subject)).excess < amount;
  const isReturned = (await refundPayment(tx, attempt, isOpen && !missedChange ? 'excess' : 'all')) === amount;
  const reason = isReturned ? (`returned_${missedChange ? 'expired' : payable.state}` as const) : null;
  await tx.db
    .updateTable('payment_attempts')
    .set({ provider_id: payment.id, status: isReturned ? 'returned' : 'succeeded', reason })
    .where('id', '=', attempt.id)
    .execute();
  await watchReceipt(tx, { attempt_id: attempt.id, kind: 'payment', provider_id: payment.id, amount }, payment.receipt);
  await refundExcess(tx, subject);
  if (payable.isDelivered) await sendClosingReceipts(tx, subject);
  if (reason) await mailMoneyReturned(tx, payable, amount, reason);
  // If the money confirmed or changed the booking, the letter about that already mentions it.
  else if (payable.version === version) await mailMoneyReceived(tx, payable, amount);
  if (payment.savedCard && attempt.user_id !== null && fromJson(attempt.request).saveCard)
    await keepCard(tx, attempt.user_id, payment.savedCard);
}

async function giveUp(ctx: Context, { id }: Attempt): Promise<void> {
  await ctx.db
    .updateTable('payment_attempts')
    .set({ status: 'failed', reason: 'not_created' })
    .where('id', '=', id)
    .where('status', '=', 'starting')
    .execute();
}

async function askProvider(ctx: Context, attempt: Attempt): Promise<ProviderPayment | null> {
  const provider = requireProvider(ctx);
  if (attempt.provider_id) return provider.getPayment(attempt.provider_id);
  const age = ctx.now() - attempt.created_at;
  if (age > SEND_WITHIN_MS) {
    // The hour allows for a difference between the provider's clock and ours.
    const found = await provider.findPayment(attempt.key, attempt.created_at - HOUR_MS);
    // The last send may still be on its way, so a search that finds nothing counts only a little later.
    if (!found && age > SEND_WITHIN_MS + MINUTE_MS) await giveUp(ctx, attempt);
    return found;
  }
  try {
    return await provider.createPayment(attempt.key, fromJson(attempt.request));
  } catch (error) {
    if (!(error instanceof ProviderRejection)) throw error;
    ctx.log.warn({ err: error }, 'The provider refused to create a payment');
    await giveUp(ctx, attempt);
    return null;
  }
}

/** Brings a payment up to date with the provider. Polls, checks and webhooks all come here, in any order. */
export async function followPayment(ctx: Context, attemptId: number): Promise<Attempt> {
  const known = await loadAttempt(ctx, attemptId);
  if (!isUnderWay(known)) return known;
  const payment = await askProvider(ctx, known);
  if (!payment) return loadAttempt(ctx, attemptId);
  if (payment.key !== known.key || payment.amount !== known.amount)
    throw new Error(`The provider's payment ${payment.id} does not match the one that was asked for`);
  if (payment.status === 'pending' && known.status === 'pending') return known;

  await transact(ctx, guestActor(known.user_id), async (tx) => {
    await tx.lock(lockNameOf(subjectOf(known)));
    const attempt = await loadAttempt(tx, attemptId);
    if (attempt.status === 'succeeded' || attempt.status === 'returned') return;
    if (payment.status === 'succeeded') return takeMoney(tx, attempt, payment);
    if (!isUnderWay(attempt)) return;
    const { id, status, url, qr, reason } = payment;
    await tx.db
      .updateTable('payment_attempts')
      .set({ provider_id: id, status, url, qr: qr ?? (attempt.method === 'sbp' ? url : null), reason })
      .where('id', '=', attemptId)
      .execute();
  });
  return loadAttempt(ctx, attemptId);
}

/** For a request that must be answered: with the provider down it gives what is known, and the outbox goes on. */
export function followIfPossible(ctx: Context, attemptId: number): Promise<Attempt> {
  return followPayment(ctx, attemptId).catch((error: unknown) => {
    ctx.log.warn({ err: error }, 'A payment could not be checked');
    return loadAttempt(ctx, attemptId);
  });
}

/** Asks about every payment of `subject` that is under way. False if the provider did not answer, and it is worth waiting. */
export async function catchUpWithProvider(ctx: Context, subject: Subject): Promise<boolean> {
  const underWay = await ctx.db
    .selectFrom('payment_attempts')
    .select(['id', 'created_at'])
    .where(columnOf(subject), '=', subject.id)
    .where('status', 'in', ['starting', 'pending'])
    .execute();
  for (const { id, created_at } of underWay) {
    try {
      await followPayment(ctx, id);
    } catch (error) {
      ctx.log.warn({ err: error }, 'A payment could not be checked');
      if (ctx.now() - created_at < LONGEST_WAIT_MS) return false;
    }
  }
  return true;
}
