import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

export function announceKiosks(ctx: Context): void {
  ctx.live.announce(['staff'], { topic: 'kiosks' });
}

/** Locks the kiosk that is about to be changed, and returns its name. */
export async function actOn(tx: Tx, id: number): Promise<string> {
  await tx.lock(`kiosk:${id}`);
  const device = await tx.db
    .selectFrom('devices')
    .select('name')
    .where('id', '=', id)
    .where('revoked_at', 'is', null)
    .executeTakeFirst();
  if (!device) throw notFound({ ru: 'Такого киоска нет, или он уже отключён', en: 'No such kiosk is enrolled' });
  tx.afterCommit(() => announceKiosks(tx));
  return device.name;
}
