import { LINK_SCHEME } from '@contract/hotel-link';
import { parseUrl, serverOriginOf } from './addresses';

const LONGEST_LINK = 1000;

export function isLink(text: string): boolean {
  return text.toLowerCase().startsWith(`${LINK_SCHEME}:`);
}

/** The origin that a `foyer://hotel?address=…` link names, or null if it is anything else. */
export function readLink(link: string): string | null {
  const url = isLink(link) && link.length <= LONGEST_LINK ? parseUrl(link) : null;
  // Windows puts a slash after the host.
  if (url?.host.toLowerCase() !== 'hotel' || !['', '/'].includes(url.pathname)) return null;
  const [address, ...others] = url.searchParams.getAll('address');
  return address && others.length === 0 && serverOriginOf(address) === address ? address : null;
}

/** The system puts a link last. What follows one came from a quote inside it, and must not pass for flags. */
export function splitAtLink(args: string[]): { args: string[]; link?: string } {
  const at = args.findIndex(isLink);
  return at < 0 ? { args } : { args: args.slice(0, at), link: args[at] };
}
