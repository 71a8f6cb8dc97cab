import { normalizeIP } from '@fastify/rate-limit';
import { HEADERS, type Role } from '@contract/protocol';
import { type Account, findSession } from '../../services/identity/sessions';
import { findVisitor } from '../../services/identity/visitors';
import { hashOf } from '../base/secrets';
import type { Context } from '../core/context';
import type { Audience } from '../core/live';

/** Who is asking. A token that is unknown or has expired counts as absent. */
export interface Caller {
  account: Account | null;
  visitorId: number | null;
  device: { id: number; name: string } | null;
  /** True for an enrolled kiosk, and for any client that says it is one. */
  atKiosk: boolean;
  address: string;
}

export type Headers = Readonly<Record<string, unknown>>;

export function headerText(headers: Headers, name: string): string | undefined {
  const value = headers[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

async function findDevice(ctx: Context, token: string): Promise<Caller['device']> {
  const device = await ctx.db
    .selectFrom('devices')
    .select(['id', 'name'])
    .where('token_hash', '=', hashOf(token))
    .where('revoked_at', 'is', null)
    .executeTakeFirst();
  return device ?? null;
}

export async function identify(ctx: Context, headers: Headers, address: string): Promise<Caller> {
  const accountToken = headerText(headers, HEADERS.account);
  const visitorToken = headerText(headers, HEADERS.visitor);
  const deviceToken = headerText(headers, HEADERS.device);
  const device = deviceToken ? await findDevice(ctx, deviceToken) : null;
  return {
    account: accountToken ? await findSession(ctx, accountToken) : null,
    visitorId: visitorToken ? await findVisitor(ctx, visitorToken) : null,
    device,
    atKiosk: device !== null || headers[HEADERS.mode] === 'kiosk',
    address,
  };
}

const STAFF_ROLES: readonly Role[] = ['reception', 'admin'];

export function staffIdOf({ account }: Caller): number | null {
  return account && STAFF_ROLES.includes(account.role) ? account.userId : null;
}

export function guestIdOf({ account }: Caller): number | null {
  return account?.role === 'guest' ? account.userId : null;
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

export function audiencesOf(caller: Caller): Audience[] {
  const audiences: Audience[] = [];
  if (staffIdOf(caller) !== null) audiences.push('staff');
  if (caller.account) audiences.push(`user:${caller.account.userId}`);
  if (caller.visitorId !== null) audiences.push(`visitor:${caller.visitorId}`);
  if (caller.device) audiences.push(`device:${caller.device.id}`);
  return audiences;
}
