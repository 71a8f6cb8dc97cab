import { notFound } from '../../platform/base/refusal';
import { hurryTask } from '../../platform/core/outbox';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';

/** A brief outage at a provider passes within the first few retries, so the desk is not told of it. */
export const FAILURES_WORTH_SHOWING = 5;

export async function retryTask(tx: Tx, id: number): Promise<void> {
  const kind = await hurryTask(tx, id, FAILURES_WORTH_SHOWING);
  if (!kind) throw notFound({ ru: 'Эта задача уже выполнена', en: 'This task has already gone through' });
  await recordAction(tx, 'task.retried', { kind });
}
