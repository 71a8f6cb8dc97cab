import { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { connect } from 'node:tls';
import type { WebContents } from 'electron';
import { SECOND_MS } from '@contract/dates';
import { isTamperProof } from './addresses';
import type { DeviceSettings } from './device';

const UNKNOWN_ROOT = 'net::ERR_CERT_AUTHORITY_INVALID';
const TIMEOUT_MS = 8 * SECOND_MS;

/** Over plain HTTP, anyone on the network could hand the app a root. */
export function rootsFrom(serverUrl: string, { hotel }: DeviceSettings): string[] {
  const roots = hotel?.trusted_roots;
  return isTamperProof(serverUrl) && Array.isArray(roots) ? roots : [];
}

/**
 * Whether the site's certificate leads to one of `roots`. Chromium takes no root for one session, and reports only a
 * certificate's worst fault. So Node's TLS makes a handshake of its own, which checks the chain, the dates and the name.
 */
export function leadsToRoots(url: string, shownPem: string, roots: string[]): Promise<boolean> {
  return new Promise<boolean>((resolve) => {
    const { hostname, port } = new URL(url);
    const { fingerprint256 } = new X509Certificate(shownPem);
    const socket = connect({
      host: hostname,
      port: Number(port || 443),
      servername: isIP(hostname) ? undefined : hostname,
      ca: roots,
      rejectUnauthorized: true,
      timeout: TIMEOUT_MS,
    });
    function end(isTrusted: boolean): void {
      resolve(isTrusted);
      socket.destroy();
    }
    // The page's own connection may have been shown another certificate.
    socket.on('secureConnect', () => end(socket.getPeerCertificate().fingerprint256 === fingerprint256));
    socket.on('error', () => end(false)).on('timeout', () => end(false));
  }).catch(() => false);
}

/** Lets one provider's page, with its frames, load sites that are signed by the hotel's extra roots. */
export function trustRoots(page: WebContents, roots: string[]): void {
  if (roots.length === 0) return;
  const verdicts = new Map<string, Promise<boolean>>();
  page.on('certificate-error', (event, url, error, { fingerprint, data }, answer) => {
    if (error !== UNKNOWN_ROOT) return;
    event.preventDefault();
    const key = `${new URL(url).host} ${fingerprint}`;
    const verdict = verdicts.get(key) ?? leadsToRoots(url, data, roots);
    verdicts.set(key, verdict);
    void verdict.then(answer);
  });
}
