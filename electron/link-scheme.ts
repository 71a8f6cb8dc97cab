import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { LINK_SCHEME } from '@contract/hotel-link';
import { desktopEntry, execLine } from './desktop-entry';
import type { Log } from './log';

/** The packaged manifest's `desktopName`, which Electron hands to xdg-settings. */
const DESKTOP_ENTRY = 'foyer-app.desktop';

function linkEntry(program: string): string {
  return desktopEntry(`${execLine([program])} %u`, 'NoDisplay=true', `MimeType=x-scheme-handler/${LINK_SCHEME};`);
}

/** Asks the system to open `foyer://` links with this app. A checkout leaves them to the installed one. */
export function claimLinks(log: Log): void {
  if (!app.isPackaged) return;
  try {
    const { APPIMAGE, XDG_DATA_HOME } = process.env;
    // An AppImage has no installer to write this, and its file may have moved since the last start.
    if (APPIMAGE) {
      const folder = join(XDG_DATA_HOME || join(app.getPath('home'), '.local', 'share'), 'applications');
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, DESKTOP_ENTRY), linkEntry(APPIMAGE));
    }
    if (!app.setAsDefaultProtocolClient(LINK_SCHEME)) log('links-not-claimed');
  } catch (error) {
    log('links-not-claimed', { error });
  }
}
