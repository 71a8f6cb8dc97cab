import type { Attention } from '@contract/api/desk';
import type { Language } from '@contract/language';
import { findShortages } from '../../domain/inventory/shortages';
import { moneyNeedingAttention } from '../../domain/payments/attention';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { recordStaffAction } from '../../services/audit/audit';
import { mailNeedingAttention } from '../../services/mailer/attention';

/** A provider's hiccup heals within the first few retries, and is nobody's business. */
const FAILURES_WORTH_SHOWING = 5;
const MAX_LISTED = 50;

export async function readAttention(ctx: Context, language: Language): Promise<Attention> {
  const mail = await mailNeedingAttention(ctx);
  const money = await moneyNeedingAttention(ctx, language);
  const overlaps = await findShortages(ctx);
  const tasks = await ctx.db
    .selectFrom('outbox')
    .select(['id', 'kind', 'failures', 'last_error', 'run_at'])
    .where('failures', '>=', FAILURES_WORTH_SHOWING)
    .orderBy('id')
    .limit(MAX_LISTED)
    .execute();
  return { count: mail.length + money.length + overlaps.length + tasks.length, mail, tasks };
}

export async function retryTask(tx: Tx, id: number, staffId: number): Promise<void> {
  const task = await tx.db
    .updateTable('outbox')
    .set({ run_at: tx.now() })
    .where('id', '=', id)
    .where('failures', '>=', FAILURES_WORTH_SHOWING)
    .returning('kind')
    .executeTakeFirst();
  if (!task) throw notFound({ ru: 'Эта задача уже выполнена', en: 'This task has already gone through' });
  const text = { ru: `Повторно запущена задача ${task.kind}`, en: `Task ${task.kind} retried` };
  await recordStaffAction(tx, { staffId, text });
  tx.afterCommit(tx.wakeOutbox);
}
