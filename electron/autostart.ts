import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { desktopEntry, execLine } from './desktop-entry';

type State = 'on' | 'off' | 'needs_approval';

/** A desktop's own settings switch an entry off with one of these lines. */
const SWITCHED_OFF = /^(Hidden=true|X-GNOME-Autostart-enabled=false)$/m;

/**
 * The mode and the server are saved, so only the data folder is passed. An AppImage runs from a temporary mount, so its
 * file is named instead.
 */
function command(): { path: string; args: string[] } {
  const { APPIMAGE } = process.env;
  const args = app.isPackaged || APPIMAGE ? [] : [app.getAppPath()];
  if (app.commandLine.hasSwitch('user-data-dir')) args.push(`--user-data-dir=${app.getPath('userData')}`);
  return { path: APPIMAGE ?? process.execPath, args };
}

function startLine(): string {
  const { path, args } = command();
  return execLine([path, ...args]);
}

const entryFile = (): string => join(app.getPath('appData'), 'autostart', 'foyer-kiosk.desktop');

function hasEntry(): boolean {
  try {
    const entry = readFileSync(entryFile(), 'utf8');
    return entry.split('\n').includes(startLine()) && !SWITCHED_OFF.test(entry);
  } catch {
    return false;
  }
}

function writeEntry(isWanted: boolean): void {
  if (!isWanted) return rmSync(entryFile(), { force: true });
  mkdirSync(dirname(entryFile()), { recursive: true });
  writeFileSync(entryFile(), desktopEntry(startLine()));
}

/** Asks the system each time, since its own settings can switch Foyer off. */
export function readAutostart(): State {
  if (process.platform === 'linux') return hasEntry() ? 'on' : 'off';
  const { openAtLogin, executableWillLaunchAtLogin, status } = app.getLoginItemSettings(command());
  if (process.platform === 'win32') return openAtLogin && executableWillLaunchAtLogin ? 'on' : 'off';
  if (status === 'requires-approval') return 'needs_approval';
  return openAtLogin ? 'on' : 'off';
}

/** False if the system did not take it. Windows and macOS refuse in silence, so it is read back. */
export function setAutostart(isWanted: boolean): boolean {
  try {
    if (process.platform === 'linux') writeEntry(isWanted);
    else app.setLoginItemSettings({ openAtLogin: isWanted, ...command() });
  } catch {
    return false;
  }
  return (readAutostart() !== 'off') === isWanted;
}

/** An update renames an AppImage that has its version in its name. */
export function followAppImage(path: string): void {
  const wasOn = readAutostart() === 'on';
  process.env.APPIMAGE = path;
  if (wasOn) setAutostart(true);
}
