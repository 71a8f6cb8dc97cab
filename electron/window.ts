import { join } from 'node:path';
import { BrowserWindow, screen, type BrowserWindowConstructorOptions, type Rectangle } from 'electron';
import { SAFE_PREFERENCES } from './guard';
import type { Preferences } from './preferences';

/** With no `persist:` prefix the session lives in memory. Electron never frees one, so the name is reused. */
export const PAGES_PARTITION = 'pages';

const BACKGROUND = '#f7f4ee';
const THICKEST_FRAME = 80;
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

export function openKioskWindow(bounds: Rectangle): BrowserWindow {
  return new BrowserWindow({ ...common(true), ...bounds, kiosk: true, fullscreen: true, frame: false });
}

function isOnScreen(place: Rectangle): boolean {
  const area = screen.getDisplayMatching(place).workArea;
  const middle = place.x + place.width / 2;
  return middle > area.x && middle < area.x + area.width && place.y >= area.y && place.y < area.y + area.height;
}

function centred(): Rectangle {
  const area = screen.getPrimaryDisplay().workArea;
  const [width, height] = [Math.min(1360, area.width), Math.min(900, area.height)];
  const middle = (start: number, room: number): number => start + Math.floor(room / 2);
  return { x: middle(area.x, area.width - width), y: middle(area.y, area.height - height), width, height };
}

/** Opens where it was closed, unless that screen has been unplugged. */
export function openOrdinaryWindow(preferences: Preferences): BrowserWindow {
  const saved = preferences.saved.window;
  const place = saved && isOnScreen(saved) ? saved : centred();
  const window = new BrowserWindow({ ...common(false), ...SMALLEST, ...place });
  if (saved?.isMaximized) window.maximize();
  // X11 places a window by the corner of its frame but reports the corner inside it, so it would creep at each start.
  let frame = { x: 0, y: 0 };
  window.webContents.once('did-finish-load', () => {
    const { x, y } = window.getNormalBounds();
    const shift = { x: x - place.x, y: y - place.y };
    const isFrame = Object.values(shift).every((pixels) => pixels >= 0 && pixels <= THICKEST_FRAME);
    if (process.platform === 'linux' && isFrame) frame = shift;
  });
  window.on('close', () => {
    const { x, y, width, height } = window.getNormalBounds();
    preferences.update({
      window: { x: x - frame.x, y: y - frame.y, width, height, isMaximized: window.isMaximized() },
    });
  });
  return window;
}
