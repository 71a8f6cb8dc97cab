import { isStaff } from '@contract/permissions';
import { HEADERS } from '@contract/protocol';
import type { Actor } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { type Caller, headerText, type HeaderValues } from '../../platform/http/caller';
import { findDevice, wasRevoked } from './devices';
import { findKnownDesk } from './known-desks';
import { findSession } from './sessions';
import { findVisitor } from './visitors';

/** Reads the tokens of a request or of a socket's handshake. */
export async function identify(ctx: Context, headers: HeaderValues, address: string): Promise<Caller> {
  const accountToken = headerText(headers, HEADERS.account);
  const visitorToken = headerText(headers, HEADERS.visitor);
  const deviceToken = headerText(headers, HEADERS.device);
  const device = deviceToken ? await findDevice(ctx, deviceToken) : null;
  const account = accountToken ? await findSession(ctx, accountToken) : null;
  const deskKey = account ? undefined : headerText(headers, HEADERS.desk);
  const atKiosk = device !== null || headers[HEADERS.mode] === 'kiosk';
  const actor: Actor = {
    kind: isStaff(account) ? 'staff' : atKiosk ? 'kiosk' : 'guest',
    accountId: account?.userId ?? null,
    role: account?.role ?? null,
    deviceId: device?.id ?? null,
  };
  return {
    actor,
    account,
    visitorId: visitorToken ? await findVisitor(ctx, visitorToken) : null,
    device,
    isDeviceRevoked: deviceToken !== undefined && device === null && (await wasRevoked(ctx, deviceToken)),
    knownDesk: deskKey && (await findKnownDesk(ctx, deskKey)),
    atKiosk,
    address,
  };
}
