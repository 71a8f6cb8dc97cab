import type { Context } from '../../platform/core/context';
import { followCard } from './cards';
import { followPayment } from './follow-payment';
import { followRefunds } from './follow-refunds';

/**
 * A webhook has no signature, so it only says which of our own records to fetch again, and an unknown id causes no
 * outside call. If the fetch fails, polling gets there later.
 */
export async function followNotification(ctx: Context, providerId: string): Promise<void> {
  const { db } = ctx;
  const attempt = await db
    .selectFrom('payment_attempts')
    .select('id')
    .where('provider_id', '=', providerId)
    .executeTakeFirst();
  const refund = await db
    .selectFrom('refunds')
    .select('attempt_id')
    .where('provider_id', '=', providerId)
    .executeTakeFirst();
  const card = await db.selectFrom('saved_cards').select('id').where('provider_id', '=', providerId).executeTakeFirst();
  try {
    if (attempt) await followPayment(ctx, attempt.id);
    if (refund) await followRefunds(ctx, refund.attempt_id);
    if (card) await followCard(ctx, card.id);
  } catch (error) {
    ctx.log.warn({ err: error }, "The provider's notification could not be checked");
  }
}
