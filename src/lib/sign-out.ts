import { endVisitOnServer } from '@contract/end-visit';
import { pathAfterSignOut } from './paths';
import { isKiosk, platform } from './platform';
import { session } from './session';

/** A browser's tabs share one sign-in. A kiosk's tab, and the app's window, have their own. */
const otherTabs = platform.mode === 'browser' ? new BroadcastChannel('sign-out') : null;

/** Reloads, so that nothing of the session stays in memory. */
function startAfresh(): void {
  platform.tabStorage?.clear();
  document.body.replaceChildren();
  location.replace(pathAfterSignOut(location.pathname));
}

/** Ends the session here, in the other tabs and on the server. */
export async function signOut(): Promise<void> {
  if (isKiosk) return platform.endVisit();
  const tokens = { token: session.token ?? undefined, token_request: session.visitorToken ?? undefined };
  await endVisitOnServer(platform.serverUrl, tokens);
  await Promise.all(
    (['token', 'token_request', 'webchat_id', 'lang'] as const).map((key) => platform.storage.set(key, null)),
  );
  otherTabs?.postMessage(null);
  startAfresh();
}

export function followOtherTabs(): void {
  if (!otherTabs) return;
  otherTabs.addEventListener('message', startAfresh);
  // Back may bring a page out of the browser's cache just as it was, with a guest who has since left.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted && session.token !== null && session.token !== platform.storage.get('token')) startAfresh();
  });
}
