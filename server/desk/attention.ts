import type { Attention } from '@contract/api/desk';
import type { Language } from '@contract/language';
import type { Context } from '../core/context';
import { notFound } from '../core/refusal';
import type { Tx } from '../core/transaction';
import { findShortages } from '../inventory/shortages';
import { mailNeedingAttention } from '../mail/attention';
import { moneyNeedingAttention } from '../payments/attention';
import { recordStaffAction } from './audit';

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
