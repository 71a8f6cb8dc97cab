import type { Logger } from 'pino';
import type { Instant } from '@contract/dates';
import type { Locks } from '../db/locks';
import type { Db, Dialect } from '../db/tables';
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
  env: Environment;
  log: Logger;
}

/** What every query and command is given. Nothing in it holds state that another process would miss. */
export interface Context extends Basics {
  locks: Locks;
  live: Live;
  modules: readonly ServerModule[];
  /** Asks this process to look at the outbox now, rather than at its next tick. */
  wakeOutbox: () => void;
}
