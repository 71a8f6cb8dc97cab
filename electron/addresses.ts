import { isLoopback, isProtected } from '@contract/loopback';
import { APP_ORIGIN } from '@contract/protocol';

const LINK_PROTOCOLS = ['https:', 'http:', 'mailto:', 'tel:'];

export function parseUrl(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

export function isOwnPage(url: string): boolean {
  return url.startsWith(`${APP_ORIGIN}/`);
}

/** Whether a link may go to the system's browser, mail or phone program. */
export function isOrdinaryLink(url: string): boolean {
  return LINK_PROTOCOLS.includes(parseUrl(url)?.protocol ?? '');
}

/** Whether nobody on the network can alter what comes from this address. */
export function isTamperProof(url: string): boolean {
  const parsed = parseUrl(url);
  return parsed !== null && isProtected(parsed);
}

/** The origin of a server's address as a person would type it. With no scheme it is HTTPS, except on this machine. */
export function serverOriginOf(address: string): string | null {
  const text = address.trim();
  const scheme = isLoopback(parseUrl(`http://${text}`)?.hostname ?? '') ? 'http' : 'https';
  const url = parseUrl(text.includes('://') ? text : `${scheme}://${text}`);
  const isPlain = url !== null && /^https?:\/\/[\w.:[\]-]+$/.test(url.origin) && url.username === '';
  return isPlain ? url.origin : null;
}
