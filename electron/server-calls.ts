import { net } from 'electron';
import type { CallName, Input, Output } from '@contract/api/index';
import type { NetworkFault } from '@contract/bridge';
import { SECOND_MS } from '@contract/dates';
import { endVisitOnServer } from '@contract/end-visit';
import type { Language } from '@contract/language';
import { HEADERS, type ErrorBody } from '@contract/protocol';
import type { StoredValues } from '@contract/storage';
import { faultOf } from './network-faults';

const TIMEOUT_MS = 8 * SECOND_MS;

/** A `refusal` is the server's own answer. A `problem` says why no proper answer came. */
export type Reply<Name extends CallName> =
  { data: Output<Name> } | { problem: NetworkFault | 'server_fault' | 'not_foyer' } | { refusal: ErrorBody };

/** Goes through Chromium's network stack, so it follows the system's proxy and certificates as the pages do. */
export async function callServer<Name extends CallName>(
  serverUrl: string,
  name: Name,
  input: Input<Name>,
  deviceToken?: string,
  language?: Language,
): Promise<Reply<Name>> {
  const [method, path] = name.split(' ');
  const response = await net
    .fetch(`${serverUrl}/api${path}`, {
      method,
      headers: {
        'content-type': 'application/json',
        ...(deviceToken && { [HEADERS.device]: deviceToken }),
        ...(language && { 'accept-language': language }),
      },
      body: input === undefined ? undefined : JSON.stringify(input),
      redirect: 'error',
      // A remembered redirect would outlast the mistake that made it.
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    .catch(faultOf);
  if (typeof response === 'string') return { problem: response };
  const body = (await response.json().catch(() => null)) as { data?: Output<Name>; error?: ErrorBody } | null;
  if (response.ok && body?.data) return { data: body.data };
  if (response.status >= 500) return { problem: 'server_fault' };
  return body?.error?.code ? { refusal: body.error } : { problem: 'not_foyer' };
}

export function endTokens(serverUrl: string, stored: StoredValues): Promise<void> {
  return endVisitOnServer(serverUrl, stored, (url, options) => net.fetch(url, options));
}
