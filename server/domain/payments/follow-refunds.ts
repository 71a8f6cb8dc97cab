import { HOUR_MS } from '@contract/dates';
import { amountOf } from '@contract/money';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { fromJson } from '../../platform/db/tables';
import { ProviderRejection, type ProviderStatus } from '../../providers/payments/provider';
import { lockNameOf, subjectOf } from '../folios/folios';
import { announceMoney, reverseMoney } from '../folios/money';
import { loadAttempt } from './follow-payment';
import { watchReceipt } from './follow-receipts';
import { mailRefundSent } from './letters';
import { describePayable } from './payable';
import { requireProvider } from './provider-calls';
import { listForDesk, refundReference, refundsOf } from './refunds';
import type { Attempt, Refund } from './tables';

/** The provider forgets an idempotence key after 24 hours, and a resend would then refund twice. */
const KEY_LIFE_MS = 23 * HOUR_MS;

interface Outcome {
  id?: string;
  status: ProviderStatus;
  reason: string | null;
  receipt?: ProviderStatus | null;
}

async function askProvider(ctx: Context, attempt: Attempt, refund: Refund): Promise<Outcome> {
  const provider = requireProvider(ctx);
  if (refund.provider_id) return provider.getRefund(refund.provider_id);
  const paymentId = attempt.provider_id ?? '';
  if (ctx.now() - refund.created_at > KEY_LIFE_MS) {
    const earlier = (await refundsOf(ctx, attempt.id)).filter(
      ({ id, status }) => id < refund.id && status === 'succeeded',
    );
    const { refunded } = await provider.getPayment(paymentId);
    if (refunded >= amountOf([...earlier, refund])) return { status: 'succeeded', reason: null };
  }
  const paid = fromJson(attempt.request).receipt;
  const receipt = paid && refund.receipt_mode && { ...paid, mode: refund.receipt_mode, items: fromJson(refund.items) };
  return provider.createRefund(refund.key, paymentId, refund.amount, receipt).catch((error: unknown) => {
    if (error instanceof ProviderRejection) return { status: 'failed', reason: error.message };
    throw error;
  });
}

function record(
  ctx: Context,
  attempt: Attempt,
  refund: Refund,
  { id, status, reason, receipt = null }: Outcome,
): Promise<void> {
  const subject = subjectOf(attempt);
  return transact(ctx, CLOCK, async (tx) => {
    await tx.lock(lockNameOf(subject));
    const changed = await tx.db
      .updateTable('refunds')
      .set({ provider_id: id, status, reason })
      .where('id', '=', refund.id)
      .where('status', '=', 'pending')
      .returning('id')
      .executeTakeFirst();
    if (!changed || status === 'pending') return;
    if (status === 'succeeded') await announceMoney(tx, subject);
    if (status === 'succeeded' && id)
      await watchReceipt(
        tx,
        { attempt_id: attempt.id, kind: 'refund', provider_id: id, amount: refund.amount },
        receipt,
      );
    if (status === 'failed') {
      await reverseMoney(tx, subject, refundReference(refund.key));
      await listForDesk(tx, subject);
    } else if (attempt.status === 'succeeded')
      await mailRefundSent(tx, await describePayable(tx, subject), refund.amount, attempt.method);
  });
}

/** Sends and polls one payment's refunds, strictly in turn. Returns the one that is still pending, if any. */
export async function followRefunds(ctx: Context, attemptId: number): Promise<Refund | null> {
  const attempt = await loadAttempt(ctx, attemptId);
  for (const refund of await refundsOf(ctx, attemptId)) {
    if (refund.status !== 'pending') continue;
    const outcome = await askProvider(ctx, attempt, refund);
    await record(ctx, attempt, refund, outcome);
    if (outcome.status === 'pending') return refund;
  }
  return null;
}
