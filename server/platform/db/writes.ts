import { turns } from '../base/turns';
import { MAX_TRANSACTIONS, type Store } from './open';

/** The longest that a read waits for its write. The disk may be slow, or a `foyer` command may hold the file. */
const ASIDE_PATIENCE_MS = 500;

/** Keeps a process's writes out of the way of its reads. */
export interface Writes {
  /** Limits how many transactions run at once. Each holds a connection, and some must stay free for reads. */
  inTurn: <Result>(transaction: () => Promise<Result>) => Promise<Result>;
  /**
   * For a write that a read makes in passing. If SQLite's writer is busy, it is queued, once for each `key`, and not
   * awaited. So `write` must catch its own errors.
   */
  aside: (key: string, write: () => Promise<void>) => Promise<void>;
}

export function writesTo({ pool, isWriterBusy }: Store): Writes {
  const pending = new Set<string>();
  return {
    inTurn: pool ? turns(MAX_TRANSACTIONS) : (transaction) => transaction(),
    async aside(key, write) {
      if (!isWriterBusy) return write();
      if (pending.has(key)) return;
      const mustQueue = isWriterBusy();
      pending.add(key);
      const written = write().finally(() => pending.delete(key));
      if (mustQueue) return;
      let timer: NodeJS.Timeout | undefined;
      await Promise.race([written, new Promise((resolve) => (timer = setTimeout(resolve, ASIDE_PATIENCE_MS)))]);
      clearTimeout(timer);
    },
  };
}
