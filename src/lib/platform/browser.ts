import { DAY_MS, SECOND_MS } from '@contract/dates';
import type { StorageKey } from '@contract/storage';
import { browserKiosk, wantsKiosk } from './browser-kiosk';
import type { Platform } from './types';

/** The chat's keys live in local storage, and the rest in cookies. */
const IN_LOCAL_STORAGE: readonly StorageKey[] = ['webchat_id', 'lang'];
const COOKIE_DAYS: Partial<Record<StorageKey, number>> = { token_request: 1, token: 30 };

function readCookie(key: StorageKey): string | undefined {
  const pair = document.cookie.split('; ').find((cookie) => cookie.startsWith(`${key}=`));
  return pair?.slice(key.length + 1) || undefined;
}

function writeCookie(key: StorageKey, value: string | null): void {
  const seconds = value === null ? 0 : ((COOKIE_DAYS[key] ?? 365) * DAY_MS) / SECOND_MS;
  const secure = location.protocol === 'https:' ? '; secure' : '';
  document.cookie = `${key}=${encodeURIComponent(value ?? '')}; path=/; max-age=${seconds}; samesite=lax${secure}`;
}

export function browserPlatform(): Platform {
  if (wantsKiosk()) return browserKiosk();
  return {
    mode: 'browser',
    isElectron: false,
    serverUrl: location.origin,
    storage: {
      get: (key) => (IN_LOCAL_STORAGE.includes(key) ? (localStorage.getItem(key) ?? undefined) : readCookie(key)),
      set(key, value) {
        if (!IN_LOCAL_STORAGE.includes(key)) writeCookie(key, value);
        else if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
        return Promise.resolve();
      },
    },
    tabStorage: sessionStorage,
    idle: { touch: () => {}, setPace: () => {}, setUnhurried: () => {}, onWarning: () => () => {} },
    window: { comeForward: () => window.focus() },
    endVisit: () => {},
    openLink: (url) => void window.open(url, '_blank', 'noopener'),
    openProviderPage: (url) => new Promise(() => location.assign(url)),
  };
}
