import { type LoaderFunction, redirect, replace } from 'react-router-dom';
import { ownPath } from '@/lib/paths';
import { isKiosk, platform } from '@/lib/platform';
import { session } from '@/lib/session';

/** A loader that sends on to what `target` names, if it names anything. The address left behind is not kept in history. */
function sendTo(target: (from: URL) => string | null): LoaderFunction {
  return ({ request }) => {
    const from = new URL(request.url);
    const isInAddressBar = from.pathname + from.search === location.pathname + location.search;
    // A request has no fragment.
    if (isInAddressBar) from.hash = location.hash;
    const to = target(from);
    return to === null ? null : (isInAddressBar ? replace : redirect)(to);
  };
}

/** As `sendTo`, for a page that has another path: the query and the fragment go along. */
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

/** The sign-in page is left as soon as there is a token, so the wanted path is honoured here. */
export const leaveSignIn: LoaderFunction = sendTo(({ searchParams }) => {
  const wanted = ownPath(searchParams.get('redirect'));
  if (session.token === null) return null;
  return wanted === '/' ? homePath() : wanted;
});
