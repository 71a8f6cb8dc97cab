import { hashOf, newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { compiledOnce } from '../../platform/db/compiled-once';
import type { Caller } from '../../platform/http/caller';

const readDevice = compiledOnce((db, { hash }: { hash: string }) =>
  db.selectFrom('devices').select(['id', 'name']).where('token_hash', '=', hash).where('revoked_at', 'is', null),
);

export async function findDevice(ctx: Context, token: string): Promise<Caller['device']> {
  const [device] = await readDevice(ctx.db, { hash: hashOf(token) });
  return device ?? null;
}

export async function wasRevoked(ctx: Context, token: string): Promise<boolean> {
  const device = await ctx.db
    .selectFrom('devices')
    .select('id')
    .where('token_hash', '=', hashOf(token))
    .where('revoked_at', 'is not', null)
    .executeTakeFirst();
  return device !== undefined;
}

export async function hasKiosks({ db }: Context): Promise<boolean> {
  const kiosk = await db.selectFrom('devices').select('id').where('revoked_at', 'is', null).limit(1).executeTakeFirst();
  return kiosk !== undefined;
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

/** Gives the device a new token. The old one moves to a revoked row, so its holder learns that it has ended. */
export async function replaceDevice(tx: Tx, id: number): Promise<{ id: number; token: string }> {
  const token = newToken();
  const old = await tx.db
    .selectFrom('devices')
    .select(['name', 'token_hash', 'created_at'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  await tx.db
    .updateTable('devices')
    .set({ token_hash: hashOf(token), created_at: tx.now() })
    .where('id', '=', id)
    .execute();
  await tx.db
    .insertInto('devices')
    .values({ ...old, revoked_at: tx.now() })
    .execute();
  tx.afterCommit(() => tx.live.io.in(`device:${id}`).disconnectSockets());
  return { id, token };
}

export async function renameDevice(tx: Tx, id: number, name: string): Promise<void> {
  await tx.db.updateTable('devices').set({ name }).where('id', '=', id).execute();
}

export async function revokeDevice(tx: Tx, id: number): Promise<void> {
  await tx.db.updateTable('devices').set({ revoked_at: tx.now() }).where('id', '=', id).execute();
  tx.afterCommit(() => tx.live.io.in(`device:${id}`).disconnectSockets());
}
