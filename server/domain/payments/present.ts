import type { Payment } from '@contract/api/payments';
import type { Language } from '@contract/language';
import { notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Caller } from '../../platform/http/caller';
import { subjectOf } from '../folios/folios';
import { describePayable, findSubject } from './payable';
import { explainReason } from './reasons';
import type { Attempt } from './tables';

/** An `order` is random, so holding it is enough to learn how the payment stands. */
export async function findAttempt(ctx: Context, order: string): Promise<Attempt> {
  const attempt = await ctx.db.selectFrom('payment_attempts').selectAll().where('key', '=', order).executeTakeFirst();
  if (!attempt) throw notFound({ ru: 'Платёж не найден', en: 'The payment was not found' });
  return attempt;
}

async function numberForOwner(ctx: Context, caller: Caller, attempt: Attempt): Promise<string | null> {
  const subject = subjectOf(attempt);
  const { number } = await describePayable(ctx, subject);
  try {
    await findSubject(ctx, caller, { kind: subject.kind, number });
    return number;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export async function presentPayment(
  ctx: Context,
  caller: Caller,
  attempt: Attempt,
  language: Language,
): Promise<Payment> {
  const { key, status, method, amount, url, qr, reason } = attempt;
  return {
    order: key,
    status,
    method,
    amount,
    url: status === 'pending' ? url : null,
    qr: status === 'pending' ? qr : null,
    message: status === 'failed' || status === 'returned' ? explainReason(reason)[language] : null,
    kind: subjectOf(attempt).kind,
    own_share: attempt.payer === 'guest',
    number: await numberForOwner(ctx, caller, attempt),
  };
}
