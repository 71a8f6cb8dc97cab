import type { Topic } from '@contract/live';
import type { Actor } from '../base/actor';
import type { Context } from './context';

/** What can happen, by name. Each module adds the events that it raises. */
export interface Events {}

export type Reactions = { [Name in keyof Events]?: (tx: Tx, event: Events[Name]) => Promise<void> };

/**
 * A context whose `db` is an open transaction. While it is open, never write through another context: on SQLite that
 * write would wait for this transaction, and neither would end.
 */
export interface Tx extends Context {
  actor: Actor;
  /** Take the locks first, then count, then write. */
  lock: (...names: string[]) => Promise<void>;
  emit: <Name extends keyof Events>(name: Name, event: Events[Name]) => Promise<void>;
  afterCommit: (action: () => void) => void;
  /** The same transaction with another actor, such as the clock for a hold that has run out. */
  actingAs: (actor: Actor) => Tx;
  /** The same transaction with parts of its context replaced, such as settings that it has just stored. */
  under: (settings: Partial<Context>) => Tx;
}

/** Throw it to roll the transaction back, run `mend`, and start the transaction again. */
export class RunAgain extends Error {
  constructor(readonly mend: () => Promise<void>) {
    super('The transaction started from something that has changed');
  }
}

const DEADLOCK = '40P01';
const MAX_ATTEMPTS = 4;

function txOf(ctx: Context, actor: Actor, committed: (() => void)[]): Tx {
  const tx: Tx = {
    ...ctx,
    actor,
    lock: (...names) => ctx.locks.take(ctx.db, names),
    afterCommit: (action) => committed.push(action),
    actingAs: (other) => txOf(ctx, other, committed),
    under: (settings) => txOf({ ...ctx, ...settings }, actor, committed),
    async emit(name, event) {
      for (const module of ctx.modules) await module.reactions?.[name]?.(tx, event);
    },
  };
  return tx;
}

/** Runs `work` atomically, as `actor`. It runs again after a deadlock, so it must touch nothing outside the database. */
export async function transact<Result>(ctx: Context, actor: Actor, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt += 1) {
    const committed: (() => void)[] = [];
    try {
      const result = await ctx.writes.inTurn(() =>
        ctx.db.transaction().execute((db) => work(txOf({ ...ctx, db }, actor, committed))),
      );
      for (const action of committed) action();
      return result;
    } catch (error) {
      const isDeadlock = error instanceof Error && 'code' in error && error.code === DEADLOCK;
      if (!(isDeadlock || error instanceof RunAgain) || attempt === MAX_ATTEMPTS) throw error;
      if (error instanceof RunAgain) await error.mend();
    }
  }
}

/** Has the staff's screens read a topic again, once the transaction has committed. */
export function announceToStaff(tx: Tx, topic: Topic): void {
  tx.afterCommit(() => tx.live.announce(['staff'], { topic }));
}
