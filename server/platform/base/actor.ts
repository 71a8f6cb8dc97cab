import type { Role } from '@contract/protocol';

export type ActorKind = 'guest' | 'kiosk' | 'staff' | 'channel' | 'clock';

/** Who does something. Every transaction has one, and the audit and the folios keep it. */
export interface Actor {
  kind: ActorKind;
  /** Whoever is signed in. A guest need not be. */
  accountId: number | null;
  role: Role | null;
  /** Set for a kiosk that is enrolled. */
  deviceId: number | null;
}

const ANONYMOUS = { accountId: null, role: null, deviceId: null };

/** Jobs, retries and whatever else happens because time has passed. */
export const CLOCK: Actor = { kind: 'clock', ...ANONYMOUS };

/** Another system, through its feed or its file. */
export const CHANNEL: Actor = { kind: 'channel', ...ANONYMOUS };

/** A guest outside any request, such as the payer whose money a provider reports. */
export function guestActor(accountId: number | null): Actor {
  return { ...ANONYMOUS, kind: 'guest', accountId, role: accountId === null ? null : 'guest' };
}

export function staffIdOf({ kind, accountId }: Actor): number | null {
  return kind === 'staff' ? accountId : null;
}

export function guestIdOf({ role, accountId }: Actor): number | null {
  return role === 'guest' ? accountId : null;
}

/** How a row says who wrote it. */
export interface ActorColumns {
  actor_kind: ActorKind;
  actor_id: number | null;
}

export function actorColumns({ kind, accountId }: Actor): ActorColumns {
  return { actor_kind: kind, actor_id: accountId };
}

export function staffIdIn({ actor_kind, actor_id }: ActorColumns): number | null {
  return actor_kind === 'staff' ? actor_id : null;
}
