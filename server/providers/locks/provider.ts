import type { Instant } from '@contract/dates';

export interface Lock {
  id: string;
  name: string;
  /** Without a gateway, a code can be neither changed nor revoked. */
  hasGateway: boolean;
  /** In per cent. */
  battery: number | null;
}

export interface LockCode {
  id: string;
  name: string;
  digits: string;
}

export interface Period {
  startsAt: Instant;
  endsAt: Instant;
}

export type LockProblem =
  'account' | 'quota' | 'clock' | 'no_lock' | 'offline' | 'busy' | 'exists' | 'full' | 'no_answer';

/** After `no_answer` the outcome is unknown. After any other problem nothing was done. */
export class LockError extends Error {
  constructor(
    readonly problem: LockProblem,
    message: string = problem,
  ) {
    super(message);
  }
}

export interface LockProvider {
  /** How many of the outbox's tasks may call it at a time, in one process. */
  callsAtOnce?: number;
  /** All of the hotel's locks. The sandbox has one for each of the `expected` names. */
  locks(expected: readonly string[]): Promise<Lock[]>;
  /** The codes whose names begin with `prefix`. */
  codes(lockId: string, prefix: string): Promise<LockCode[]>;
  /** Needs no gateway: the lock works the code out from the period, which is in whole hours. Returns its digits. */
  generate(lockId: string, name: string, period: Period): Promise<string>;
  add(lockId: string, name: string, digits: string, period: Period): Promise<void>;
  change(lockId: string, codeId: string, period: Period): Promise<void>;
  remove(lockId: string, codeId: string): Promise<void>;
}
