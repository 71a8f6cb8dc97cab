import type { NetworkFault } from '@contract/bridge';

const SIGNS: [RegExp, NetworkFault][] = [
  [/ERR_CERT_/, 'bad_certificate'],
  [/ERR_SSL_PROTOCOL_ERROR/, 'no_https'],
  [/ERR_NAME_NOT_RESOLVED/, 'unknown_name'],
  [/redirect/i, 'redirected'],
];

/** Why a request got no reply. Chromium gives the cause only in its error's text. */
export function faultOf(error: unknown): NetworkFault {
  return SIGNS.find(([sign]) => sign.test(String(error)))?.[1] ?? 'unreachable';
}
