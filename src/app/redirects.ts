import { type LoaderFunction, redirect, replace } from 'react-router-dom';
import { ownPath } from '@/lib/paths';
import { isKiosk, platform } from '@/lib/platform';
import { session } from '@/lib/session';

/** A loader that redirects to the path that `target` returns, if any. The old address is not kept in history. */
function sendTo(target: (from: URL) => string | null): LoaderFunction {
  return ({ request }) => {
    const from = new URL(request.url);
    const isInAddressBar = from.pathname + from.search === location.pathname + location.search;
    // A loader's request has no fragment, so it is taken from the address bar.
    if (isInAddressBar) from.hash = location.hash;
    const to = target(from);
    return to === null ? null : (isInAddressBar ? replace : redirect)(to);
  };
}

/** Like `sendTo`, for a page that has moved: the query and the fragment are kept. */
export function movedTo(target: (path: string) => string | null): LoaderFunction {
  return sendTo(({ pathname, search, hash }) => {
    const path = target(pathname);
    return path === null || path === pathname ? null : path + search + hash;
  });
}

/** On a kiosk between guests, home is the attract screen. */
export function homePath(): string {
  if (isKiosk && session.token === null) return '/';
  return platform.mode === 'desk' ? '/desk' : '/profile/index';
}

/** Redirects a signed-in user from the sign-in page to the path in `redirect`, or else home. */
export const leaveSignIn: LoaderFunction = sendTo(({ searchParams }) => {
  const wanted = ownPath(searchParams.get('redirect'));
  if (session.token === null) return null;
  return wanted === '/' ? homePath() : wanted;
});
