import { ownPath } from '@/lib/paths';
import { platform } from '@/lib/platform';

const RETURN_PATHS = ['/payment/success', '/payment/fail'];
const CAME_FROM = 'payment_came_from';

/** Resolves with whether the guest finished there. A browser leaves the page instead, so it never resolves. */
export async function visitProvider(url: string): Promise<boolean> {
  if (!RETURN_PATHS.includes(location.pathname))
    platform.tabStorage?.setItem(CAME_FROM, location.pathname + location.search);
  return (await platform.openProviderPage(url, RETURN_PATHS)) !== null;
}

/** The page from which this tab left for the provider's. */
export function pageBeforeProvider(): string | null {
  const path = platform.tabStorage?.getItem(CAME_FROM);
  return path ? ownPath(path) : null;
}
