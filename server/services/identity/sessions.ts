import { DAY_MS, HOUR_MS, type Instant, MINUTE_MS } from '@contract/dates';
import type { Role } from '@contract/protocol';
import { hashOf, newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { compiledOnce } from '../../platform/db/compiled-once';
import type { Account } from '../../platform/http/caller';

declare module '../../platform/core/transaction' {
  interface Events {
    /** Someone signed out, or a kiosk's wipe did it for them. */
    'session.ended': { userId: number };
    /** No other way into the account may go on working. */
    'sign-ins.revoked': { userId: number };
  }
}

/** How long a token outlives its last use. A kiosk's ends soon by itself, in case the wipe happened offline. */
export const IDLE_LIMITS_MS = { kiosk: 15 * MINUTE_MS, staff: 12 * HOUR_MS, guest: 30 * DAY_MS };
/** Use extends a token at most this often, so that reading does not turn into writing. */
const EXTEND_EVERY_MS = MINUTE_MS;

export async function startSession(ctx: Context, userId: number, role: Role, atKiosk = false): Promise<string> {
  const token = newToken();
  const idleLimitMs = IDLE_LIMITS_MS[atKiosk ? 'kiosk' : role === 'guest' ? 'guest' : 'staff'];
  await ctx.db
    .insertInto('sessions')
    .values({
      token_hash: hashOf(token),
      user_id: userId,
      role,
      idle_limit_ms: idleLimitMs,
      expires_at: ctx.now() + idleLimitMs,
    })
    .execute();
  return token;
}

const readSession = compiledOnce((db, { hash, now }: { hash: string; now: Instant }) =>
  db.selectFrom('sessions').selectAll().where('token_hash', '=', hash).where('expires_at', '>', now),
);

export async function findSession(ctx: Context, token: string): Promise<Account | null> {
  const [session] = await readSession(ctx.db, { hash: hashOf(token), now: ctx.now() });
  if (!session) return null;
  const extended = ctx.now() + session.idle_limit_ms;
  if (extended - session.expires_at > EXTEND_EVERY_MS) {
    // On a full disk, staff must still be able to read.
    await ctx.writes.aside(`session ${session.id}`, async () => {
      await ctx.db
        .updateTable('sessions')
        .set({ expires_at: extended })
        .where('id', '=', session.id)
        .execute()
        .catch((error: unknown) => ctx.log.warn({ err: error }, 'A token could not be extended'));
    });
  }
  return { userId: session.user_id, sessionId: session.id, role: session.role };
}

/** Gives a session a new token and role, and ends the old token. Null if the session has ended meanwhile. */
export async function swapToken(ctx: Context, sessionId: number, role: Role): Promise<string | null> {
  const token = newToken();
  const swapped = await ctx.db
    .updateTable('sessions')
    .set({ token_hash: hashOf(token), role })
    .where('id', '=', sessionId)
    .returning('id')
    .executeTakeFirst();
  return swapped ? token : null;
}

export async function endSession(tx: Tx, token: string): Promise<void> {
  const ended = await tx.db
    .deleteFrom('sessions')
    .where('token_hash', '=', hashOf(token))
    .returning(['id', 'user_id'])
    .executeTakeFirst();
  if (!ended) return;
  await tx.db.deleteFrom('handoffs').where('session_id', '=', ended.id).execute();
  await tx.emit('session.ended', { userId: ended.user_id });
}

/** For a guest whose phone changes or whose data is erased: no token or social network opens the account any more. */
export async function revokeSignIns(tx: Tx, userId: number): Promise<void> {
  await tx.db.deleteFrom('sessions').where('user_id', '=', userId).execute();
  await tx.emit('sign-ins.revoked', { userId });
  tx.afterCommit(() => tx.live.io.in(`user:${userId}`).disconnectSockets());
}
