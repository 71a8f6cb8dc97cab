import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  _electron,
  type CDPSession,
  expect,
  type ElectronApplication,
  type Locator,
  type Page,
} from '@playwright/test';
import type { Bridge } from '@contract/bridge';
import { IDLE_COUNTDOWN_MS, IDLE_LIMIT_MS } from '@contract/idle';
import { HEADERS } from '@contract/protocol';
import { findElectron, hasDisplay } from '../../build/scripts/programs.mjs';
import { hashPin } from '../../electron/pin';
import { packagePath } from '../../server/platform/base/package-root';
import { hotelTest } from './browser';
import type { TestHotel } from './hotel';
import { enrolKiosk } from './kiosks';

export { expect };

export interface LaunchOptions {
  /** By default a demo kiosk, which needs no enrolment. `--server` is added when a hotel is given. */
  flags?: string[];
  /** The data folder of an earlier launch. */
  dataDir?: string;
  env?: Record<string, string>;
}

export function electronArguments(dataDir: string, flags: string[]) {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const entry = packagePath('tests', 'support', 'electron-entry.cjs');
  return [entry, `--user-data-dir=${dataDir}`, '--disable-gpu', ...asRoot, ...flags];
}

export const KIOSK_PIN = '73915024';

/** The options that launch a kiosk which was enrolled earlier, as "Lobby". */
export async function enrolledKiosk(hotel: TestHotel): Promise<LaunchOptions> {
  const token = (await enrolKiosk(hotel)).headers[HEADERS.device];
  const enrolment = { serverUrl: hotel.url, name: 'Lobby', token };
  const settings = { format: 1, mode: 'kiosk', serverUrl: hotel.url, enrolment, pinHash: hashPin(KIOSK_PIN) };
  const dataDir = mkdtempSync(join(tmpdir(), 'foyer-app-'));
  writeFileSync(join(dataDir, 'device.json'), JSON.stringify(settings));
  return { flags: [], dataDir };
}

/** Puts a finger on the middle of `target` and lifts it, without waiting for anything. */
export async function touch(screen: CDPSession, target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await Promise.all([
    screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints }),
    screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
}

/** Runs in the page. */
function isUncoveredKey(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.matches('[data-key]') && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** The built app in real Electron. The main process's long timers stand still until `advance` moves them. */
export class FoyerApp {
  constructor(
    readonly electron: ElectronApplication,
    /** The same page lasts through every wipe. */
    public page: Page,
    readonly dataDir: string,
  ) {}

  /** A real touch. Playwright's own `tap` cannot be turned on for Electron. */
  async tap(target: Locator) {
    // Hovering waits until the target can be reached. Keys skip it: a kiosk restyles its page each time a mouse moves.
    if (!(await target.evaluate(isUncoveredKey))) await target.hover();
    const screen = await this.page.context().newCDPSession(this.page);
    await touch(screen, target);
    await screen.detach();
  }

  /** From a blank profile's first screen, which is the guest's, to the question about the server. */
  async openStaffSetup() {
    await this.tap(this.page.getByRole('button', { name: /Для сотрудников отеля|For hotel staff/ }));
    await this.page.getByRole('heading', { name: /Настройка Foyer|Set up Foyer/ }).waitFor();
  }

  /** Goes through the same path as a real key, which Playwright's own key presses skip. */
  strike(...shortcuts: string[]) {
    return this.electron.evaluate(({ BrowserWindow }, all) => {
      for (const shortcut of all) {
        const [keyCode = '', ...modifiers] = shortcut.split('+').reverse();
        for (const type of ['keyDown', 'keyUp'] as const) {
          BrowserWindow.getAllWindows()[0]?.webContents.sendInputEvent({
            type,
            keyCode,
            modifiers: modifiers as never,
          });
        }
      }
    }, shortcuts);
  }

  advance(ms: number) {
    return this.electron.evaluate((_electron, by) => Reflect.get(globalThis, 'advanceTimers')(by), ms);
  }

  /** Lets the idle limit and the countdown pass, and waits for the next guest's page. */
  leaveAlone(ms = IDLE_LIMIT_MS + IDLE_COUNTDOWN_MS) {
    return this.wipedBy(() => this.advance(ms));
  }

  async wipedBy(action: () => Promise<unknown>) {
    const before = this.logged('visit-ended').length;
    await action();
    await expect.poll(() => this.logged('visit-ended').length).toBeGreaterThan(before);
  }

  /** Follows the app to the window that a set-up or a revocation opens. */
  async reopenedBy(action: () => Promise<unknown>) {
    const opened = this.electron.waitForEvent('window');
    await action();
    this.page = await opened;
    await this.page.waitForURL('app://foyer/**');
  }

  /** Runs a script in the window's page or in the provider's, which Playwright cannot reach. So too after a crash. */
  inside(type: 'window' | 'webview', script: string, frame = 0) {
    return this.electron.evaluate(
      ({ webContents }, asked) => {
        const contents = webContents.getAllWebContents().find((one) => one.getType() === asked.type);
        if (!contents || contents.isCrashed() || contents.isLoading()) return null;
        // A new webview holds an empty document for a moment before it starts to load.
        if (['', 'about:blank'].includes(contents.mainFrame.url)) return null;
        return contents.mainFrame.framesInSubtree[asked.frame]?.executeJavaScript(asked.script, true);
      },
      { type, script, frame },
    );
  }

  /** Asks the main process as the page would. */
  ask: Bridge['ask'] = (channel, input) =>
    this.page.evaluate(([name, value]) => Reflect.get(window, 'foyer').ask(name, value), [channel, input]);

  logged(event: string) {
    const lines = readFileSync(join(this.dataDir, 'logs', 'foyer.log'), 'utf8')
      .split('\n')
      .slice(0, -1);
    return lines.map((line) => JSON.parse(line) as Record<string, unknown>).filter((line) => line.event === event);
  }

  /** The files in the app's data folder that hold any of `texts`, in UTF-8 or UTF-16. */
  filesHolding(...texts: string[]) {
    const needles = texts.flatMap((text) => [Buffer.from(text), Buffer.from(text, 'utf16le')]);
    return readdirSync(this.dataDir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((file) => needles.some((needle) => readFileSync(file).includes(needle)));
  }

  close() {
    return this.electron.close();
  }
}

interface Fixtures {
  launch: (hotel: { url: string } | null, options?: LaunchOptions) => Promise<FoyerApp>;
}

export const test = hotelTest.extend<Fixtures>({
  // It names `openHotel` so that the apps close before their servers.
  async launch({ openHotel: _ }, use, testInfo) {
    const executablePath = findElectron();
    const isPossible = executablePath !== undefined && hasDisplay();
    if (!isPossible && process.env.CI) throw new Error('Electron or a display is missing');
    testInfo.skip(!isPossible, 'Electron or a display is missing');
    const apps: ElectronApplication[] = [];
    const folders: string[] = [];
    await use(async (hotel, { flags = ['--demo'], dataDir, env } = {}) => {
      dataDir ??= mkdtempSync(join(tmpdir(), 'foyer-app-'));
      folders.push(dataDir);
      const args = electronArguments(dataDir, [...flags, ...(hotel ? ['--server', hotel.url] : [])]);
      // A guest's app speaks the system's language.
      const variables = { ...process.env, LANGUAGE: 'ru', ...env } as never;
      const electron = await _electron.launch({ executablePath, args, env: variables });
      apps.push(electron);
      const page = await electron.firstWindow();
      await page.waitForURL('app://foyer/**');
      return new FoyerApp(electron, page, dataDir);
    });
    for (const app of apps) await app.close().catch(() => undefined);
    for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  },
});
