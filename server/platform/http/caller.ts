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
  /** True if the desk has revoked the device token, as opposed to one that this database never issued. */
  isDeviceRevoked?: boolean;
  /** Names a desk where staff have signed in before, and nobody is signed in now. */
  knownDesk?: string;
  /** True for an enrolled kiosk, and for any client that says it is one. */
  atKiosk: boolean;
  address: string;
}

export type HeaderValues = Readonly<Record<string, unknown>>;

export function headerText(headers: HeaderValues, name: string): string | undefined {
  const value = headers[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** One IPv6 subscriber is commonly given a whole /56, which counts as one address. */
export const addressOrigin = (address: string): string => `address:${normalizeIP(address, 56)}`;

/**
 * Whom a rate limit is counted against. A whole lobby shares one address, so a kiosk or a desk counts by itself.
 */
export function originOf({ device, knownDesk, address }: Caller): string {
  return device ? `device:${device.id}` : (knownDesk ?? addressOrigin(address));
}

/** Tells one caller's idempotency keys from another's. */
export function identityOf({ account, visitorId }: Caller): string {
  return account ? `user:${account.userId}` : `visitor:${visitorId}`;
}
