import { amountOf, type Kopecks } from '@contract/money';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import { announceToStaff, transact, type Tx } from '../../platform/core/transaction';
import { fromJson } from '../../platform/db/tables';
import { ProviderRejection, type ReceiptItem } from '../../providers/payments/provider';
import { type Entry, isMoney, type Ledger, readLedger, standing } from '../folios/entries';
import type { Subject } from '../folios/folios';
import { watchReceipt } from './follow-receipts';
import { describePayable } from './payable';
import { requireProvider } from './provider-calls';
import { type Portion, receiptItems } from './receipts';
import { leftOf, paidAttempts, refundsOf } from './refunds';

interface ClosingReceipt {
  attemptId: number;
  items: ReceiptItem[];
}

declare module '../../platform/core/outbox' {
  interface Tasks {
    'payment.closing-receipt': ClosingReceipt;
  }
}

/** What is left of an online payment on each folio, and of the money that came before it. */
function portionsOf({ folios, entries }: Ledger, attemptId: number): Portion[] {
  const money = standing(entries).filter(isMoney);
  const arrivalOf = (entry: Entry): number =>
    entry.attempt_id === null
      ? entry.id
      : (money.find(({ attempt_id }) => attempt_id === entry.attempt_id) ?? entry).id;
  const arrival = money.find(({ attempt_id }) => attempt_id === attemptId)?.id ?? 0;
  return folios.map((folio) => {
    const paid = (isWanted: (entry: Entry) => boolean): Kopecks =>
      0 - amountOf(money.filter((entry) => entry.folio === folio && isWanted(entry)));
    return {
      folioId: folio.id,
      before: paid((entry) => arrivalOf(entry) < arrival),
      amount: paid(({ attempt_id }) => attempt_id === attemptId),
    };
  });
}

/** 54-FZ wants a second receipt once a prepaid thing is delivered. Each prepayment gets one, and only one. */
export async function sendClosingReceipts(tx: Tx, subject: Subject): Promise<void> {
  for (const attempt of await paidAttempts(tx, subject)) {
    const { receipt } = fromJson(attempt.request);
    const left = leftOf(attempt, await refundsOf(tx, attempt.id));
    if (!receipt || receipt.mode === 'full_payment' || attempt.closing_receipt !== null || left === 0) continue;
    const items = receiptItems(
      tx.hotel,
      await describePayable(tx, subject),
      portionsOf(await readLedger(tx, subject), attempt.id),
    );
    await tx.db
      .updateTable('payment_attempts')
      .set({ closing_receipt: 'queued' })
      .where('id', '=', attempt.id)
      .execute();
    await enqueue(tx, 'payment.closing-receipt', { attemptId: attempt.id, items });
  }
}

export async function deliverClosingReceipt(ctx: Context, { attemptId, items }: ClosingReceipt): Promise<void> {
  const attempt = await ctx.db
    .selectFrom('payment_attempts')
    .selectAll()
    .where('id', '=', attemptId)
    .executeTakeFirstOrThrow();
  const { receipt } = fromJson(attempt.request);
  if (attempt.closing_receipt !== 'queued' || !receipt || !attempt.provider_id) return;
  const closing = { ...receipt, mode: 'full_payment' as const, items };
  const sent = await requireProvider(ctx)
    .closePrepayment(`${attempt.key}-closing`, attempt.provider_id, closing)
    .catch((error: unknown) => {
      if (!(error instanceof ProviderRejection)) throw error;
      ctx.log.warn({ err: error }, 'The provider refused a closing receipt');
      return null;
    });
  await transact(ctx, CLOCK, async (tx) => {
    const changed = await tx.db
      .updateTable('payment_attempts')
      .set({ closing_receipt: sent ? 'sent' : 'failed' })
      .where('id', '=', attemptId)
      .where('closing_receipt', '=', 'queued')
      .returning('id')
      .executeTakeFirst();
    const amount = amountOf(items);
    if (!sent) announceToStaff(tx, 'money');
    else if (changed)
      await watchReceipt(tx, { attempt_id: attemptId, kind: 'closing', provider_id: sent.id, amount }, sent.status);
  });
}
