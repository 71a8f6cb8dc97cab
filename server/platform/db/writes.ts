import { turns } from '../base/turns';
import { MAX_TRANSACTIONS, type Store } from './open';

/** A disk may be slow, or a command beside the server may have the file. */
const ASIDE_PATIENCE_MS = 500;

/** Keeps a process's writes out of the way of its reads. */
export interface Writes {
  /** A transaction that waits for a lock keeps its connection, so only some of the pool's may be taken for them. */
  inTurn: <Result>(transaction: () => Promise<Result>) => Promise<Result>;
  /**
   * For a write that a read makes in passing, and that must not fail. Behind another writer it is left to happen
   * later, and once for each `key`.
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
