import { HEADERS } from './protocol';
import type { StoredValues } from './storage';

const FAREWELL_TIMEOUT_MS = 1500;

/** Ends a visit's tokens on the server. It never fails: a kiosk must wipe itself offline too. */
export async function endVisitOnServer(
  serverUrl: string,
  { token, token_request }: StoredValues,
  send: (url: string, options: RequestInit) => Promise<unknown> = fetch,
): Promise<void> {
  const options = { signal: AbortSignal.timeout(FAREWELL_TIMEOUT_MS), keepalive: true };
  await Promise.allSettled(
    [
      token &&
        send(`${serverUrl}/api/login/logout`, {
          ...options,
          method: 'POST',
          headers: { 'content-type': 'application/json', [HEADERS.account]: token },
          body: '{}',
        }),
      token_request &&
        send(`${serverUrl}/api/booking/delete-request`, { ...options, headers: { [HEADERS.visitor]: token_request } }),
    ].map((request) => Promise.resolve(request)),
  );
}
