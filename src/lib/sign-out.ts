import { endVisitOnServer } from '@contract/end-visit';
import { isKiosk, platform } from './platform/index';
import { session } from './session';

/** Ends the session here and on the server, and reloads, so that nothing of it stays in memory. */
export async function signOut(): Promise<void> {
  if (isKiosk) return platform.endVisit();
  const tokens = { token: session.token ?? undefined, token_request: session.visitorToken ?? undefined };
  await endVisitOnServer(platform.serverUrl, tokens);
  await Promise.all(
    (['token', 'token_request', 'webchat_id', 'lang'] as const).map((key) => platform.storage.set(key, null)),
  );
  platform.tabStorage?.clear();
  location.replace('/');
}
