import { join } from 'node:path';
import { BrowserWindow, screen, type BrowserWindowConstructorOptions, type Rectangle } from 'electron';
import { SAFE_PREFERENCES } from './guard';
import type { Preferences } from './preferences';

/** With no `persist:` prefix the session lives in memory. Electron never frees one, so the name is reused. */
export const PAGES_PARTITION = 'pages';

const BACKGROUND = '#f7f4ee';
const SMALLEST = { minWidth: 390, minHeight: 560 };

function common(isLocked: boolean): BrowserWindowConstructorOptions {
  return {
    title: 'Foyer',
    backgroundColor: BACKGROUND,
    webPreferences: {
      ...SAFE_PREFERENCES,
      preload: join(__dirname, '../preload/index.cjs'),
      partition: PAGES_PARTITION,
      webviewTag: true,
      devTools: !isLocked,
      disableDialogs: isLocked,
      // The desk must ring while its window is behind another.
      backgroundThrottling: false,
    },
  };
}

export function openKioskWindow(): BrowserWindow {
  const { bounds } = screen.getPrimaryDisplay();
  return new BrowserWindow({ ...common(true), ...bounds, kiosk: true, fullscreen: true, frame: false });
}

function isOnScreen(place: Rectangle): boolean {
  const area = screen.getDisplayMatching(place).workArea;
  const middle = place.x + place.width / 2;
  return middle > area.x && middle < area.x + area.width && place.y >= area.y && place.y < area.y + area.height;
}

/** Opens where it was closed, unless that screen has been unplugged. */
export function openOrdinaryWindow(preferences: Preferences): BrowserWindow {
  const saved = preferences.saved.window;
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  const place = saved && isOnScreen(saved) ? saved : { width: Math.min(1360, width), height: Math.min(900, height) };
  const window = new BrowserWindow({ ...common(false), ...SMALLEST, ...place });
  if (saved?.isMaximized) window.maximize();
  window.on('close', () =>
    preferences.update({ window: { ...window.getNormalBounds(), isMaximized: window.isMaximized() } }),
  );
  return window;
}
