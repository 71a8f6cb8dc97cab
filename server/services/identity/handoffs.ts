import { type Instant, MINUTE_MS } from '@contract/dates';
import { notFound } from '../../platform/base/refusal';
import { hashOf, newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Caller } from '../../platform/http/caller';

export const HANDOFF_LIFE_MS = 2 * MINUTE_MS;

/** The token of a QR code that moves something to a guest's phone. It works once, and dies with the caller's visit. */
export async function offerHandoff(
  ctx: Context,
  caller: Caller,
  kind: string,
  targetId: number,
): Promise<{ token: string; expires_at: Instant }> {
  const token = newToken();
  const expires_at = ctx.now() + HANDOFF_LIFE_MS;
  await ctx.db
    .insertInto('handoffs')
    .values({
      token_hash: hashOf(token),
      kind,
      target_id: targetId,
      visitor_id: caller.visitorId,
      session_id: caller.account?.sessionId,
      expires_at,
    })
    .execute();
  return { token, expires_at };
}

/** Uses the token up, and returns the id of what it opens. */
export async function takeHandoff(ctx: Context, kind: string, token: string): Promise<number> {
  const handoff = await ctx.db
    .deleteFrom('handoffs')
    .where('token_hash', '=', hashOf(token))
    .where('kind', '=', kind)
    .where('expires_at', '>', ctx.now())
    .returning('target_id')
    .executeTakeFirst();
  if (handoff) return handoff.target_id;
  throw notFound({
    ru: 'Этот QR-код уже использован или устарел. Покажите на экране новый',
    en: 'This QR code has been used or has expired. Show a new one on the screen',
  });
}
