import { normalizeIP } from '@fastify/rate-limit';
import type { Role } from '@contract/protocol';
import type { Actor } from '../base/actor';

/** Someone who has signed in, acting in one role. */
export interface Account {
  userId: number;
  sessionId: number;
  role: Role;
}

/** Who is asking. A token that is unknown or has expired counts as absent. */
export interface Caller {
  actor: Actor;
  account: Account | null;
  visitorId: number | null;
  device: { id: number; name: string } | null;
  /** True for an enrolled kiosk, and for any client that says it is one. */
  atKiosk: boolean;
  address: string;
}

export type HeaderValues = Readonly<Record<string, unknown>>;

export function headerText(headers: HeaderValues, name: string): string | undefined {
  const value = headers[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/**
 * Whom a rate limit is counted against. A whole lobby shares one address, so an enrolled kiosk counts by itself.
 * One IPv6 subscriber has a whole /64, which counts as one address.
 */
export function originOf({ device, address }: Caller): string {
  return device ? `device:${device.id}` : `address:${normalizeIP(address)}`;
}

/** Tells one caller's idempotency keys from another's. */
export function identityOf({ account, visitorId }: Caller): string {
  return account ? `user:${account.userId}` : `visitor:${visitorId}`;
}
