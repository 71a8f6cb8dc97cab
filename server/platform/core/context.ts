import type { Logger } from 'pino';
import type { Instant } from '@contract/dates';
import type { Hotel } from '../../hotel/settings/schema';
import type { Providers } from '../../providers';
import type { Locks } from '../db/locks';
import type { Db, Dialect } from '../db/tables';
import type { Live } from './live';
import type { Topic } from './module';

export type Clock = () => Instant;
export type Environment = Readonly<Record<string, string | undefined>>;

/** What a provider may use. */
export interface Basics {
  db: Db;
  dialect: Dialect;
  hotel: Hotel;
  /** The folder of the hotel file, against which its paths are resolved. */
  hotelDir: string;
  dataDir: string;
  now: Clock;
  sandbox: boolean;
  env: Environment;
  log: Logger;
  /** The address at which guests reach the portal, with no trailing slash. */
  publicUrl: () => string;
}

/** What every query and command is given. Nothing in it holds state that another process would miss. */
export interface Context extends Basics {
  providers: Providers;
  locks: Locks;
  live: Live;
  topics: readonly Topic[];
  /** Asks this process to look at the outbox now, rather than at its next tick. */
  wakeOutbox: () => void;
}
