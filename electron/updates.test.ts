import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { UpdateState } from '@contract/desktop-bridge';
import { parseFlags } from './flags';
import { scheduleUpdates } from './updates';

const { app, net, autoUpdater } = vi.hoisted(() => ({
  app: { isPackaged: true },
  net: { fetch: vi.fn<() => Promise<Response>>() },
  autoUpdater: {
    setFeedURL: vi.fn(),
    checkForUpdates: vi.fn<() => Promise<unknown>>(),
    quitAndInstall: vi.fn(),
    once: vi.fn(),
  },
}));
vi.mock('electron', () => ({ app, net }));
vi.mock('electron-updater', () => ({ default: { autoUpdater } }));

const BY_HAND = { state: 'by_hand', version: '1.10.0' };

function publish(...versions: string[]) {
  const data = versions.flatMap((version) => ['windows', 'macos', 'linux'].map((system) => ({ system, version })));
  net.fetch.mockImplementation(async () => Response.json({ data }));
}

async function check({ serverUrl = 'https://hotel.example.com', isTrusted = true, installsOnQuit = true } = {}) {
  const closing = new AbortController();
  const host = { flags: parseFlags([]), log: () => {}, version: '1.9.0' };
  const updates = scheduleUpdates(host, serverUrl, closing.signal, { installsOnQuit, isTrusted });
  const states: UpdateState[] = [];
  await updates.check((state) => states.push(state));
  closing.abort();
  return { updates, states, answer: states.at(-1) };
}

beforeEach(() => {
  vi.resetAllMocks();
  vi.stubEnv('APPIMAGE', '/apps/Foyer.AppImage');
  app.isPackaged = true;
  publish('1.10.0', '1.9.0');
});
afterEach(() => void vi.unstubAllEnvs());

test('a newer version is downloaded, and installed on request', async () => {
  const version = '1.10.0';
  autoUpdater.checkForUpdates.mockResolvedValue({ updateInfo: { version }, downloadPromise: Promise.resolve([]) });
  const { states, updates } = await check();
  expect(states).toEqual([{ state: 'checking' }, { state: 'downloading', version }, { state: 'ready', version }]);
  updates.install?.();
  expect(autoUpdater.quitAndInstall).toHaveBeenCalledOnce();
});

test.each([
  ['darwin', true],
  ['linux', false],
] as const)('a kiosk on %s has its update ready for the night, and tries it once', async (system, isHandedOver) => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue(system);
  autoUpdater.checkForUpdates.mockResolvedValue({ updateInfo: { version: '1.10.0' }, downloadPromise: [] });
  const { updates } = await check({ installsOnQuit: false }).finally(() => platform.mockRestore());
  expect(autoUpdater).toMatchObject({ autoInstallOnAppQuit: isHandedOver });
  updates.install!();
  expect(updates.install).toBeUndefined();
});

test('a download that breaks off is not called ready', async () => {
  autoUpdater.checkForUpdates.mockImplementation(async () => ({
    updateInfo: { version: '1.10.0' },
    downloadPromise: Promise.reject(new Error('sha512 checksum mismatch')),
  }));
  const { answer, updates } = await check();
  expect([answer, updates.install]).toEqual([{ state: 'failed' }, undefined]);
});

test('with a feed that is missing or behind, the answer comes from the installers', async () => {
  autoUpdater.checkForUpdates.mockResolvedValue({ updateInfo: { version: '1.9.0' } });
  expect((await check()).answer).toEqual(BY_HAND);
  const missing = Object.assign(new Error('404'), { code: 'ERR_UPDATER_CHANNEL_FILE_NOT_FOUND' });
  autoUpdater.checkForUpdates.mockRejectedValue(missing);
  expect((await check()).answer).toEqual(BY_HAND);
  publish('1.9.0');
  expect((await check()).answer).toEqual({ state: 'latest' });
  publish();
  expect((await check()).answer).toEqual({ state: 'not_published' });
});

test('a hotel that cannot be reached is not said to have nothing new', async () => {
  net.fetch.mockRejectedValue(new Error('net::ERR_INTERNET_DISCONNECTED'));
  expect((await check()).answer).toEqual({ state: 'unreachable' });
});

test('nothing is fetched over plain HTTP, from a later hotel, or into a checkout', async () => {
  expect((await check({ serverUrl: 'http://hotel.example.com' })).answer).toEqual(BY_HAND);
  expect((await check({ isTrusted: false })).answer).toEqual(BY_HAND);
  app.isPackaged = false;
  expect((await check()).answer).toEqual(BY_HAND);
  expect(autoUpdater.checkForUpdates).not.toHaveBeenCalled();
});
