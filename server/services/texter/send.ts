import { HOUR_MS } from '@contract/dates';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { SmsRefused } from '../../providers/sms/provider';
import { recordAction } from '../audit/record';

/** Every message is about a guest who is waiting now. */
const TEXT_LIFE_MS = HOUR_MS;

export async function dropText({ db }: Context, textId: number): Promise<void> {
  await db.deleteFrom('texts').where('id', '=', textId).execute();
}

/**
 * Each message is billed, so only a clear refusal is tried again: a lost reply, or a server that died, is not.
 * `secret` is the text of a message that was reserved without one.
 */
export async function sendText(ctx: Context, textId: number, secret?: string): Promise<void> {
  const row = ctx.db.updateTable('texts').where('id', '=', textId);
  const taken = await row.set({ is_out: 1 }).where('is_out', '=', 0).returningAll().executeTakeFirst();
  if (!taken) return;
  const { phone: to, text, booking_id: bookingId, created_at } = taken;
  try {
    if (!ctx.providers.sms) throw new SmsRefused(true, 'SMS is no longer set up');
    if (ctx.now() - created_at > TEXT_LIFE_MS) throw new SmsRefused(true, 'The message is out of date');
    await ctx.providers.sms.send({ to, text: text ?? secret ?? '', bookingId, isSecret: text === null });
  } catch (error) {
    if (error instanceof SmsRefused && !error.isFinal) {
      await row.set({ is_out: 0 }).execute();
      throw error;
    }
    ctx.log.warn({ err: error }, 'An SMS was given up');
    const action = error instanceof SmsRefused ? 'text.refused' : 'text.unknown';
    if (bookingId !== null) await transact(ctx, CLOCK, (tx) => recordAction(tx, action, {}, { bookingId }));
  }
  await dropText(ctx, textId);
}
