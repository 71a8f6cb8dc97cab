import { EventEmitter } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app, type BrowserWindow, type Rectangle, safeStorage, screen, type Session } from 'electron';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { SECOND_MS } from '@contract/dates';
import { DISPLAY_TRIAL_MS } from '@contract/machine';
import { followAppImage, readAutostart, setAutostart } from './autostart';
import { DisplayKeeper } from './displays';
import { clearSession } from './guard';
import type { Preferences } from './preferences';
import { systemVault } from './vault';

// Windows, macOS, a keyring and a second display are not at hand, so Electron's answers for them are stood in for.
vi.mock('electron', () => ({ app: {}, safeStorage: {}, screen: new EventEmitter() }));

const runOn = (system: NodeJS.Platform) => vi.spyOn(process, 'platform', 'get').mockReturnValue(system);
let folder = '';

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'foyer-machine-'));
  const commandLine = { hasSwitch: () => false, getSwitchValue: () => '' };
  Object.assign(app, { isPackaged: true, getPath: () => folder, commandLine });
  return () => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    vi.useRealTimers();
    rmSync(folder, { recursive: true });
  };
});

describe('starting with the computer', () => {
  const entry = () => join(folder, 'autostart', 'foyer-kiosk.desktop');

  test('on Linux it names the AppImage, follows its update, and is off once the desktop has switched it off', () => {
    runOn('linux');
    vi.stubEnv('APPIMAGE', '/home/kiosk/My $5 100%/Foyer-1.0.0.AppImage');
    expect([readAutostart(), setAutostart(true), readAutostart()]).toEqual(['off', true, 'on']);
    expect(readFileSync(entry(), 'utf8')).toContain('Exec="/home/kiosk/My \\\\$5 100%%/Foyer-1.0.0.AppImage"\n');
    followAppImage('/home/kiosk/Foyer-1.1.0.AppImage');
    expect(readFileSync(entry(), 'utf8')).toContain('Foyer-1.1.0');

    writeFileSync(entry(), 'Hidden=true\n', { flag: 'a' });
    followAppImage('/home/kiosk/Foyer-1.2.0.AppImage');
    expect(readAutostart()).toBe('off');
    rmSync(entry());
    mkdirSync(entry());
    expect([setAutostart(true), readAutostart()]).toEqual([false, 'off']);
  });

  test.each([
    ['win32', { openAtLogin: true, executableWillLaunchAtLogin: true }, true, 'on'],
    ['win32', { openAtLogin: true, executableWillLaunchAtLogin: false }, false, 'off'],
    ['darwin', { openAtLogin: true, status: 'enabled' }, true, 'on'],
    ['darwin', { openAtLogin: false, status: 'requires-approval' }, true, 'needs_approval'],
    ['darwin', { openAtLogin: false, status: 'not-found' }, false, 'off'],
  ] as const)('on %s it believes the system, which says %j', (system, answer, isSaved, state) => {
    runOn(system);
    const setLoginItemSettings = vi.fn();
    Object.assign(app, { setLoginItemSettings, getLoginItemSettings: () => answer });
    expect([setAutostart(true), readAutostart()]).toEqual([isSaved, state]);
    expect(setLoginItemSettings).toHaveBeenCalledWith(expect.objectContaining({ openAtLogin: true }));
  });
});

describe("a kiosk's display", () => {
  const size = { width: 1920, height: 1080 };
  const display = (id: number, label: string, x: number) => ({ id, label, size, bounds: { x, y: 0, ...size } });
  const [MAIN, PANEL] = [display(1, 'Office', 0), display(2, 'Panel', 1920)];

  function kiosk({ canSave = true, canMove = true } = {}) {
    vi.useFakeTimers();
    let [all, bounds] = [[MAIN, PANEL], MAIN.bounds];
    Object.assign(screen.removeAllListeners(), {
      getAllDisplays: () => all,
      getPrimaryDisplay: () => MAIN,
      getDisplayMatching: ({ x }: Rectangle) => all.find((one) => one.bounds.x === x),
    });
    const setBounds = vi.fn((next: Rectangle) => canMove && (bounds = next));
    const window = { getBounds: () => bounds, setBounds, setKiosk() {} } as unknown as BrowserWindow;
    const preferences = { saved: {} } as Preferences;
    preferences.update = (changes) => Object.assign(preferences.saved, changes) && canSave;
    function plug(event: string, ...displays: typeof all) {
      all = displays;
      screen.emit(event);
    }
    return { keeper: new DisplayKeeper(window, preferences, new AbortController().signal), plug, setBounds };
  }

  test('one that staff cannot confirm, as with no touchscreen, is left again', () => {
    const { keeper } = kiosk();
    keeper.tryOut(PANEL.id);
    expect(keeper.state.shownId).toBe(PANEL.id);
    vi.advanceTimersByTime(DISPLAY_TRIAL_MS);
    expect(keeper.state).toMatchObject({ shownId: MAIN.id, trialEndsAt: null });
  });

  test('the main one stands in while the chosen one is unplugged, which may come back under another id', () => {
    const { keeper, plug } = kiosk();
    keeper.tryOut(PANEL.id);
    expect(keeper.keep()).toBe(true);
    vi.advanceTimersByTime(DISPLAY_TRIAL_MS);
    expect(keeper.state.shownId).toBe(PANEL.id);
    plug('display-removed', MAIN);
    expect(keeper.state).toMatchObject({ shownId: MAIN.id, isChosenAway: true });
    plug('display-added', MAIN, { ...PANEL, id: 7 });
    expect(keeper.state).toMatchObject({ shownId: 7, isChosenAway: false });
  });

  test('a choice that cannot be saved changes nothing', () => {
    const { keeper } = kiosk({ canSave: false });
    keeper.tryOut(PANEL.id);
    expect([keeper.keep(), keeper.state.shownId]).toEqual([false, MAIN.id]);
  });

  test('a window manager that refuses the move is not fought for ever', async () => {
    const { keeper, setBounds } = kiosk({ canMove: false });
    keeper.tryOut(PANEL.id);
    await vi.advanceTimersByTimeAsync(DISPLAY_TRIAL_MS - SECOND_MS);
    expect([setBounds.mock.calls.length, keeper.state.shownId]).toEqual([3, MAIN.id]);
  });
});

test.each([
  ['linux', 'v10', false],
  ['linux', 'v11', true],
  ['darwin', 'v10', true],
] as const)('on %s, a token that the system seals as %s is kept: %s', async (system, tag, isKept) => {
  runOn(system);
  const encryptStringAsync = async (text: string) => Buffer.from(tag + text);
  Object.assign(safeStorage, { isAsyncEncryptionAvailable: async () => true, encryptStringAsync });
  expect((await systemVault.seal('token')) !== undefined).toBe(isKept);
});

test('a session that never finishes clearing is given up on', async () => {
  const session = new Proxy({} as Session, { get: () => () => new Promise(() => {}) });
  const log = vi.fn();
  expect(await clearSession(session, log, 1)).toBe(false);
  expect(log).toHaveBeenCalledWith('clear-failed', { error: 'timed out' });
});
