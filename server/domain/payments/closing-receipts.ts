import { type Kopecks, sum } from '@contract/money';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import type { Tx } from '../../platform/core/transaction';
import { fromJson } from '../../platform/db/tables';
import { ProviderRejection, type ReceiptItem } from '../../providers/payments/provider';
import { type Entry, type Ledger, readLedger, standing } from '../folios/entries';
import type { Subject } from '../folios/folios';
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
  const money = standing(entries).filter(({ kind }) => kind === 'payment' || kind === 'refund');
  const arrivalOf = (entry: Entry): number =>
    entry.attempt_id === null
      ? entry.id
      : (money.find(({ attempt_id }) => attempt_id === entry.attempt_id) ?? entry).id;
  const arrival = money.find(({ attempt_id }) => attempt_id === attemptId)?.id ?? 0;
  return folios.map((folio) => {
    const paid = (isWanted: (entry: Entry) => boolean): Kopecks =>
      0 - sum(money.filter((entry) => entry.folio === folio && isWanted(entry)).map(({ amount }) => amount));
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
  const row = ctx.db.updateTable('payment_attempts').where('id', '=', attemptId);
  try {
    const closing = { ...receipt, mode: 'full_payment' as const, items };
    await requireProvider(ctx).closePrepayment(`${attempt.key}-closing`, attempt.provider_id, closing);
    await row.set({ closing_receipt: 'sent' }).execute();
  } catch (error) {
    if (!(error instanceof ProviderRejection)) throw error;
    ctx.log.warn({ err: error }, 'The provider refused a closing receipt');
    await row.set({ closing_receipt: 'failed' }).execute();
    ctx.live.announce(['staff'], { topic: 'money' });
  }
}
