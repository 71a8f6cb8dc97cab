import type { Context } from './context';

/** What can happen, by name. Each topic adds the events that it raises. */
export interface Events {}

export type Reactions = { [Name in keyof Events]?: (tx: Tx, event: Events[Name]) => Promise<void> };

/** A context whose `db` is an open transaction. Use no other context while it is open: SQLite would wait for ever. */
export interface Tx extends Context {
  /** Take the locks first, then count, then write. */
  lock: (...names: string[]) => Promise<void>;
  emit: <Name extends keyof Events>(name: Name, event: Events[Name]) => Promise<void>;
  afterCommit: (action: () => void) => void;
}

const DEADLOCK = '40P01';
const MAX_ATTEMPTS = 4;

/** Runs `work` atomically. It runs again after a deadlock, so it must touch nothing outside the database. */
export async function transact<Result>(ctx: Context, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt += 1) {
    const committed: (() => void)[] = [];
    try {
      const result = await ctx.db.transaction().execute((db) => {
        const tx: Tx = {
          ...ctx,
          db,
          lock: (...names) => ctx.locks.take(db, names),
          afterCommit: (action) => committed.push(action),
          async emit(name, event) {
            for (const topic of ctx.topics) await topic.reactions?.[name]?.(tx, event);
          },
        };
        return work(tx);
      });
      for (const action of committed) action();
      return result;
    } catch (error) {
      const isDeadlock = error instanceof Error && 'code' in error && error.code === DEADLOCK;
      if (!isDeadlock || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}
