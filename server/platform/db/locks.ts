import { sql } from 'kysely';
import type { Db, Dialect } from './tables';

export interface Locks {
  /** Holds the named locks until the transaction ends. */
  take(transaction: Db, names: readonly string[]): Promise<void>;
}

const advisoryLocks: Locks = {
  async take(transaction, names) {
    // One order for everyone, so that two callers cannot each hold what the other waits for.
    const sorted = [...new Set(names)].sort();
    await sql`select pg_advisory_xact_lock(hashtextextended(name, 0)) from unnest(${sorted}::text[]) as name`.execute(
      transaction,
    );
  },
};

/** A SQLite transaction already is the only writer. */
const singleWriter: Locks = { take: () => Promise.resolve() };

export function locksFor(dialect: Dialect): Locks {
  return dialect === 'postgres' ? advisoryLocks : singleWriter;
}
