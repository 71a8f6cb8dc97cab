import { MINUTE_MS } from '@contract/dates';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import type { ProviderStatus } from '../../providers/payments/provider';
import { requireProvider } from './provider-calls';
import type { OpenReceipt } from './tables';

declare module '../../platform/core/outbox' {
  interface Tasks {
    'payment.follow-receipt': { receiptId: number };
  }
}

/** Most receipts are registered by then, and nobody is waiting for one. */
const FIRST_LOOK_MS = MINUTE_MS;

/** A cash register gets a receipt after the money has moved, and may refuse it then. No webhook tells of that. */
export async function watchReceipt(
  tx: Tx,
  receipt: Pick<OpenReceipt, 'attempt_id' | 'kind' | 'provider_id' | 'amount'>,
  status: ProviderStatus | null,
): Promise<void> {
  if (status === null || status === 'succeeded') return;
  const { id } = await tx.db
    .insertInto('open_receipts')
    .values({ ...receipt, status, created_at: tx.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (status === 'failed') announceToStaff(tx, 'money');
  else await enqueue(tx, 'payment.follow-receipt', { receiptId: id }, tx.now() + FIRST_LOOK_MS);
}

async function askProvider(ctx: Context, { kind, provider_id: id }: OpenReceipt): Promise<ProviderStatus | null> {
  const provider = requireProvider(ctx);
  if (kind === 'closing') return (await provider.getReceipt(id)).status;
  return (await (kind === 'payment' ? provider.getPayment(id) : provider.getRefund(id))).receipt;
}

/** Returns the receipt if it is still pending. */
export async function followReceipt(ctx: Context, id: number): Promise<OpenReceipt | null> {
  const receipt = await ctx.db.selectFrom('open_receipts').selectAll().where('id', '=', id).executeTakeFirst();
  if (receipt?.status !== 'pending') return null;
  const status = await askProvider(ctx, receipt);
  if (status === 'pending') return receipt;
  if (status === 'failed') await ctx.db.updateTable('open_receipts').set({ status }).where('id', '=', id).execute();
  else await ctx.db.deleteFrom('open_receipts').where('id', '=', id).execute();
  ctx.live.announce(['staff'], { topic: 'money' });
  return null;
}
