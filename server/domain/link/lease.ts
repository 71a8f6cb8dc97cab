import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '@contract/dates';
import type { Context } from '../../platform/core/context';
import type { Db } from '../../platform/db/tables';

/** If a process dies over its work, another takes it up after this long. */
const LEASE_MS = 2 * MINUTE_MS;
const PATIENCE_MS = 15 * SECOND_MS;
const PAUSE_MS = 100;

/**
 * The leases that this process holds. The stored one ends early if the clock jumps ahead, while a payment may still be
 * on its way.
 */
const heldHere = { read: new WeakSet<Db>(), write: new WeakSet<Db>() };

/** Renews the lease. False if another process has it by now. */
export type Renew = () => Promise<boolean>;

/** Does `work` unless it is being done already. With `waits`, it first gives the other a while to finish. */
export async function withLease(
  { db, now }: Context,
  name: 'read' | 'write',
  waits: boolean,
  work: (renew: Renew) => Promise<void>,
): Promise<void> {
  let endsAt = 0;
  async function take(): Promise<boolean> {
    if (heldHere[name].has(db)) return false;
    endsAt = now() + LEASE_MS;
    const taken = await db
      .insertInto('link_leases')
      .values({ name, ends_at: endsAt })
      .onConflict((row) =>
        row.column('name').doUpdateSet({ ends_at: endsAt }).where('link_leases.ends_at', '<=', now()),
      )
      .returning('name')
      .executeTakeFirst();
    return taken !== undefined;
  }
  async function renew(): Promise<boolean> {
    const kept = await db
      .updateTable('link_leases')
      .set({ ends_at: now() + LEASE_MS })
      .where('name', '=', name)
      .where('ends_at', '=', endsAt)
      .returning('ends_at')
      .executeTakeFirst();
    endsAt = kept?.ends_at ?? endsAt;
    return kept !== undefined;
  }

  for (let waited = 0; !(await take()); waited += PAUSE_MS) {
    if (!waits || waited >= PATIENCE_MS) return;
    await pause(PAUSE_MS);
  }
  heldHere[name].add(db);
  try {
    await work(renew);
  } finally {
    heldHere[name].delete(db);
    await db.deleteFrom('link_leases').where('name', '=', name).where('ends_at', '=', endsAt).execute();
  }
}
