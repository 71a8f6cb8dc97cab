import { shell, type Session, type WebContents, type WebPreferences } from 'electron';
import { isOrdinaryLink, isOwnPage } from './addresses';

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

export async function clearSession(session: Session): Promise<void> {
  // A filtered clear has been known to miss the storage of frames.
  await Promise.all([session.clearData(), session.clearAuthCache(), session.closeAllConnections()]);
}
