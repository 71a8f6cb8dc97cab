import { DAY_MS, type Instant } from '@contract/dates';
import { hashOf, newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { compiledOnce } from '../../platform/db/compiled-once';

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

const readVisitor = compiledOnce((db, { hash, now }: { hash: string; now: Instant }) =>
  db.selectFrom('visitors').select('id').where('token_hash', '=', hash).where('expires_at', '>', now),
);

export async function findVisitor(ctx: Context, token: string): Promise<number | null> {
  const [visitor] = await readVisitor(ctx.db, { hash: hashOf(token), now: ctx.now() });
  return visitor?.id ?? null;
}

export async function endVisit(tx: Tx, token: string): Promise<void> {
  const visitorId = await findVisitor(tx, token);
  if (visitorId === null) return;
  await tx.emit('visit.ended', { visitorId });
  await tx.db.deleteFrom('handoffs').where('visitor_id', '=', visitorId).execute();
  await tx.db.deleteFrom('visitors').where('id', '=', visitorId).execute();
}
