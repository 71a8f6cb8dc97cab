import { DAY_MS } from '@contract/dates';
import { hashOf, newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

declare module '../../platform/core/transaction' {
  interface Events {
    'visit.ended': { visitorId: number };
  }
}

export async function startVisit(ctx: Context): Promise<string> {
  const token = newToken();
  await ctx.db
    .insertInto('visitors')
    .values({ token_hash: hashOf(token), expires_at: ctx.now() + DAY_MS })
    .execute();
  return token;
}

export async function findVisitor(ctx: Context, token: string): Promise<number | null> {
  const visitor = await ctx.db
    .selectFrom('visitors')
    .select('id')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', ctx.now())
    .executeTakeFirst();
  return visitor?.id ?? null;
}

export async function endVisit(tx: Tx, token: string): Promise<void> {
  const visitorId = await findVisitor(tx, token);
  if (visitorId === null) return;
  await tx.emit('visit.ended', { visitorId });
  await tx.db.deleteFrom('handoffs').where('visitor_id', '=', visitorId).execute();
  await tx.db.deleteFrom('visitors').where('id', '=', visitorId).execute();
}
