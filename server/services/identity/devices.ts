import { hashOf, newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';

export async function findDevice(ctx: Context, token: string): Promise<Caller['device']> {
  const device = await ctx.db
    .selectFrom('devices')
    .select(['id', 'name'])
    .where('token_hash', '=', hashOf(token))
    .where('revoked_at', 'is', null)
    .executeTakeFirst();
  return device ?? null;
}

export async function addDevice(tx: Tx, name: string): Promise<{ id: number; token: string }> {
  const token = newToken();
  const { id } = await tx.db
    .insertInto('devices')
    .values({ name, token_hash: hashOf(token), created_at: tx.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, token };
}

export async function renameDevice(tx: Tx, id: number, name: string): Promise<void> {
  await tx.db.updateTable('devices').set({ name }).where('id', '=', id).execute();
}

export async function revokeDevice(tx: Tx, id: number): Promise<void> {
  await tx.db.updateTable('devices').set({ revoked_at: tx.now() }).where('id', '=', id).execute();
  tx.afterCommit(() => tx.live.io.in(`device:${id}`).disconnectSockets());
}
