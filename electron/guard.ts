import { setTimeout } from 'node:timers/promises';
import { shell, type Session, type WebContents, type WebPreferences } from 'electron';
import { SECOND_MS } from '@contract/dates';
import { isOrdinaryLink, isOwnPage } from './addresses';
import type { Log } from './log';

const CLEARING_LIMIT_MS = 15 * SECOND_MS;

export const SAFE_PREFERENCES = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  nodeIntegrationInSubFrames: false,
  webSecurity: true,
  allowRunningInsecureContent: false,
  // The spell checker downloads dictionaries, and learns words.
  spellcheck: false,
} satisfies WebPreferences;

/** Electron grants every permission unless it is told otherwise. */
export function grantOnly(session: Session, permissions: readonly string[]): void {
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(permissions.includes(permission)));
  session.setPermissionCheckHandler((_contents, permission) => permissions.includes(permission));
}

export async function openInBrowser(url: string): Promise<void> {
  if (isOrdinaryLink(url)) await shell.openExternal(url);
}

/** The window only ever shows Foyer. A link to anywhere else goes to `onLink`. */
export function keepToOwnPages(contents: WebContents, onLink: (url: string) => void): void {
  contents.setWindowOpenHandler(({ url }) => {
    onLink(url);
    return { action: 'deny' };
  });
  contents.on('will-frame-navigate', (event) => {
    if (isOwnPage(event.url)) return;
    event.preventDefault();
    if (event.isMainFrame) onLink(event.url);
  });
  contents.on('will-redirect', (event) => event.preventDefault());
}

/** False if something of a guest's may be left. It neither fails nor hangs, since a blank screen waits for it. */
export async function clearSession(session: Session, log: Log, limitMs = CLEARING_LIMIT_MS): Promise<boolean> {
  const failed = (error: unknown): false => {
    log('clear-failed', { error });
    return false;
  };
  // A filtered clear has been known to miss the storage of frames.
  const needed = Promise.all([
    session.clearStorageData(),
    session.clearCache(),
    session.clearAuthCache(),
    session.closeAllConnections(),
  ]).then(() => true, failed);
  // This knows more kinds of data, but only of web origins, which app:// is not.
  const extra = (async () => session.clearData())().catch(failed);
  const limit = new AbortController();
  const late = setTimeout(limitMs, 'timed out', { signal: limit.signal }).then(failed, () => true);
  return Promise.race([extra.then(() => needed), late]).finally(() => limit.abort());
}
