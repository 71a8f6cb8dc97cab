import { net } from 'electron';
import type { CallName, Input, Output } from '@contract/api/index';
import { SECOND_MS } from '@contract/dates';
import { endVisitOnServer } from '@contract/end-visit';
import { HEADERS, type ErrorBody } from '@contract/protocol';
import type { StoredValues } from '@contract/storage';

const TIMEOUT_MS = 8 * SECOND_MS;

/** `unreachable` and `not_foyer` are ours; any other problem is the code of the server's refusal. */
export type Reply<Name extends CallName> = { data: Output<Name> } | { problem: string };

/** Goes through Chromium's network stack, so it follows the system's proxy and certificates as the pages do. */
export async function callServer<Name extends CallName>(
  serverUrl: string,
  name: Name,
  input: Input<Name>,
  deviceToken?: string,
): Promise<Reply<Name>> {
  const [method, path] = name.split(' ');
  const response = await net
    .fetch(`${serverUrl}/api${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...(deviceToken && { [HEADERS.device]: deviceToken }) },
      body: input === undefined ? undefined : JSON.stringify(input),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    .catch(() => null);
  if (!response) return { problem: 'unreachable' };
  const body = (await response.json().catch(() => null)) as { data?: Output<Name>; error?: ErrorBody } | null;
  if (response.ok && body?.data) return { data: body.data };
  return { problem: response.status >= 500 ? 'unreachable' : (body?.error?.code ?? 'not_foyer') };
}

export function endTokens(serverUrl: string, stored: StoredValues): Promise<void> {
  return endVisitOnServer(serverUrl, stored, (url, options) => net.fetch(url, options));
}
