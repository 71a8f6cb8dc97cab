import type { Logger } from 'pino';
import type { Instant } from '@contract/dates';
import type { Locks } from '../db/locks';
import type { Db, Dialect } from '../db/tables';
import type { Writes } from '../db/writes';
import type { Live } from './live';
import type { ServerModule } from './module';

export type Clock = () => Instant;
export type Environment = Readonly<Record<string, string | undefined>>;

/** What a provider may use. `hotel/` adds the hotel's settings to it. */
export interface Basics {
  db: Db;
  dialect: Dialect;

  dataDir: string;
  now: Clock;
  sandbox: boolean;
  /** The environment, over the providers' keys that were entered at the desk. */
  env: Environment;
  log: Logger;
}

/** What every query and command is given. Nothing in it holds state that another process would miss. */
export interface Context extends Basics {
  locks: Locks;
  writes: Writes;
  live: Live;
  modules: readonly ServerModule[];
  /** Asks this process to look at the outbox now, rather than at its next tick. */
  wakeOutbox: () => void;
  /** Aborted when this process begins to stop. Work that can be done again later need not hold it up. */
  stopping: AbortSignal;
}
