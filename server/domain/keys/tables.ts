import type { Generated } from 'kysely';
import type { KeyKind } from '@contract/api/keys';
import type { Instant } from '@contract/dates';
import type { Flag } from '../../platform/db/tables';
import type { LockProblem } from '../../providers/locks/provider';

export type KeyProblem = LockProblem | 'no_box_code' | 'lost';

export interface DoorCodeTable {
  id: Generated<number>;
  stay_id: number;
  door: string;
  /** What the lock calls it. By this it is found again after a lost reply or a restore. */
  name: string;
  /** A stay has at most one of the first three. A `retired` code should no longer open its door, and still may. */
  status: 'pending' | 'ready' | 'failed' | 'retired' | 'ended';
  /** Null until the door's lock has been looked up. */
  kind: KeyKind | null;
  lock_id: string | null;
  /** When the code should stop working, by the stay's dates. `starts_at` and `ends_at` are what the lock has. */
  due_at: Instant;
  starts_at: Instant;
  ends_at: Instant;
  problem: KeyProblem | null;
  /** Staff gave it up, so no undo brings it back. */
  is_replaced: Generated<Flag>;
  /** The code has disappeared from its lock, and Foyer did not delete it. */
  is_lost: Generated<Flag>;
  /** When the lock was last asked for it, until it is known to be there. */
  asked_at: Instant | null;
  /** Null if nobody can ever have seen it. */
  ready_at: Instant | null;
  created_at: Instant;
}

declare module '../../platform/db/tables' {
  interface Tables {
    door_codes: DoorCodeTable;
    /** The digits stand apart, here and in `key_boxes`, because backups leave them out. */
    door_code_digits: { code_id: number; digits: string };
    key_boxes: { door: string; digits: string; changed_at: Instant };
    /** Lets one process at a time talk to the locks about a stay. */
    key_leases: { stay_id: number; ends_at: Instant };
  }
}
