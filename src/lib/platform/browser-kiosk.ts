import type { Instant } from '@contract/dates';
import { endVisitOnServer } from '@contract/end-visit';
import { IdleTimer } from '@contract/idle';
import type { Platform } from './types';

const KIOSK_FLAG = 'kiosk';
const POPUP_POLL_MS = 200;

/** `?kiosk` holds for the life of the tab. */
export function wantsKiosk(): boolean {
  if (new URLSearchParams(location.search).has(KIOSK_FLAG)) sessionStorage.setItem(KIOSK_FLAG, '1');
  return sessionStorage.getItem(KIOSK_FLAG) !== null;
}

function addressOf(popup: Window): URL | null {
  try {
    return new URL(popup.location.href);
  } catch {
    // The popup is at another origin.
    return null;
  }
}

function watchPopup(popup: Window | null, returnPaths: string[]): Promise<string | null> {
  return new Promise((resolve) => {
    const poll = setInterval(() => {
      const address = popup && !popup.closed ? addressOf(popup) : null;
      const isBack = address !== null && returnPaths.includes(address.pathname);
      if (popup && !popup.closed && !isBack) return;
      clearInterval(poll);
      popup?.close();
      resolve(isBack ? address.href : null);
    }, POPUP_POLL_MS);
  });
}

/** A kiosk in a browser tab. It keeps the visit in the tab's own storage, and times idleness in the page. */
export function browserKiosk(): Platform {
  const listeners = new Set<(resetAt: Instant | null) => void>();
  const read = (key: string): string | undefined => sessionStorage.getItem(key) ?? undefined;
  let popup: Window | null = null;
  let isWiped = false;

  function endVisit(): void {
    // The requests are keep-alive, so they outlive this page.
    void endVisitOnServer(location.origin, { token: read('token'), token_request: read('token_request') });
    isWiped = true;
    popup?.close();
    sessionStorage.clear();
    document.body.replaceChildren();
    location.replace(`/?${KIOSK_FLAG}`);
  }

  const timer = new IdleTimer({
    onWarning: (resetAt) => listeners.forEach((listener) => listener(resetAt)),
    onExpired: endVisit,
  });
  // A click rather than a press, so that the warning is still under the finger when the tap lands.
  for (const type of ['click', 'keydown', 'wheel', 'touchmove']) {
    window.addEventListener(type, () => timer.touch(), { passive: true });
  }
  // After a reload in the middle of a visit, nobody may ever touch the screen again.
  if (location.pathname !== '/' || read('token')) timer.touch();

  return {
    mode: 'kiosk',
    isElectron: false,
    serverUrl: location.origin,
    storage: {
      get: read,
      set(key, value) {
        if (value === null || isWiped) sessionStorage.removeItem(key);
        else sessionStorage.setItem(key, value);
        return Promise.resolve();
      },
    },
    tabStorage: {
      getItem: (key) => sessionStorage.getItem(key),
      setItem(key, value) {
        if (!isWiped) sessionStorage.setItem(key, value);
      },
      removeItem: (key) => sessionStorage.removeItem(key),
      clear: endVisit,
    },
    idle: {
      touch: () => timer.touch(),
      setPace: (pace) => timer.setPace(pace),
      setUnhurried: (isUnhurried) => timer.setUnhurried(isUnhurried),
      onWarning(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    },
    endVisit,
    openLink: () => {},
    openProviderPage(url, returnPaths) {
      popup = window.open(url, 'provider', 'popup,width=720,height=900');
      return watchPopup(popup, returnPaths);
    },
  };
}
