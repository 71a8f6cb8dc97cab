import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import { Device, planFor } from './device';
import { parseFlags } from './flags';
import { openLog } from './log';
import { checkPin, hashPin } from './pin';
import { Preferences } from './preferences';

// electron-store is conf with Electron's folder filled in, and cannot load outside Electron.
vi.mock('electron-store', async () => {
  const { default: Conf } = await import('conf');
  return {
    default: class extends Conf {
      constructor({ name, ...options }: { name: string }) {
        super({ ...options, configName: name });
      }
    },
  };
});

const SERVER = 'https://hotel.example.com';
const KIOSK = {
  mode: 'kiosk',
  serverUrl: SERVER,
  enrolment: { serverUrl: SERVER, name: 'Lobby', token: 't' },
} as const;
let folder = '';
const open = () => Device.open(folder, () => {});
const planWith = (...args: string[]) => planFor(open().settings, parseFlags(args));

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'foyer-device-'));
  return () => rmSync(folder, { recursive: true });
});

test('a first run asks, unless flags or a baked address answer', () => {
  expect(planWith()).toMatchObject({ stage: 'setup' });
  expect(planWith('--server', 'hotel.example.com/desk', '--mode=desk')).toEqual({
    stage: 'ready',
    mode: 'desk',
    serverUrl: SERVER,
  });
  expect(planWith('--server', SERVER, '--mode', 'kiosk')).toMatchObject({ stage: 'enrol' });
  expect(planWith('.', '--no-sandbox', '--demo')).toMatchObject({ stage: 'ready', mode: 'kiosk' });
  expect(planFor(open().settings, parseFlags([]), SERVER)).toEqual({
    stage: 'ready',
    mode: 'desktop',
    serverUrl: SERVER,
  });
});

test.each([['--mode', 'lobby'], ['--mode'], ['--server', 'ftp://example.com'], ['--idle-seconds', '0']])(
  'a wrong flag is named: %s',
  (...args) => expect(() => parseFlags(args)).toThrow(`${args[0]} must be`),
);

test('an enrolment counts only at the server that gave it', () => {
  open().update(KIOSK);
  expect(planWith()).toMatchObject({ stage: 'ready', mode: 'kiosk' });
  expect(planWith('--server', 'other.example.com')).toMatchObject({ stage: 'enrol' });
});

test('a device knows whether it can save, and finding out changes nothing', () => {
  const device = open();
  expect([device.canSave(), planWith().stage]).toEqual([true, 'setup']);
  rmSync(join(folder, 'device.json'));
  mkdirSync(join(folder, 'device.json'));
  expect(device.canSave()).toBe(false);
});

test("the first release's files open unchanged", () => {
  const hotel = { name: 'Test Hotel', phone: null, timezone: 'Europe/Moscow', public_url: SERVER, origins: [] };
  const device = {
    format: 1,
    ...KIOSK,
    pinHash: hashPin('7391'),
    pinFailures: { count: 1, lockedUntil: 0 },
    hotel: { ...hotel, idle_seconds: 60, restart_at: '04:00' },
  };
  const preferences = {
    window: { x: 10, y: 40, width: 900, height: 700, isMaximized: false },
    pages: { serverUrl: SERVER, stored: { language: 'en', token: 'c2VhbGVk' } },
  };
  writeFileSync(join(folder, 'device.json'), JSON.stringify(device));
  writeFileSync(join(folder, 'preferences.json'), JSON.stringify(preferences));
  expect([open().settings, new Preferences(folder, () => {}).saved]).toEqual([device, preferences]);
});

const DAMAGES = ['', '{"mode": "kio', '\0\0\0\0', 'null', '[]', '{}', '{"format":1,"mode":"open"}', '{"format":2}'];

test.each(DAMAGES)('a damaged file is kept aside and its spare takes over: %j', (damage) => {
  open().update(KIOSK);
  writeFileSync(join(folder, 'device.json'), damage);
  expect(open().settings).toMatchObject(KIOSK);
  const kept = readdirSync(folder).filter((name) => name.includes('damaged'));
  expect(kept.map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([damage]);
  expect(JSON.parse(readFileSync(join(folder, 'device.json'), 'utf8'))).toMatchObject(KIOSK);
});

test('with both files damaged it stays a locked kiosk, start after start, until --setup', () => {
  for (const name of ['device.json', 'device.spare.json']) writeFileSync(join(folder, name), '{');
  expect([planWith(), planWith()]).toMatchObject(Array(2).fill({ stage: 'damaged', mode: 'kiosk' }));
  expect(planFor(open().settings, parseFlags([]), SERVER)).toMatchObject({ stage: 'enrol', mode: 'kiosk' });
  expect(checkPin(open(), '0000').isAccepted).toBe(false);
  expect(planWith('--setup')).toMatchObject({ stage: 'setup' });
});

test('the PIN is kept hashed, and wrong tries lock it for longer and longer, across restarts', () => {
  const now = Date.parse('2027-06-01T09:00:00Z');
  open().update({ pinHash: hashPin('73915024') });
  expect(readFileSync(join(folder, 'device.json'), 'utf8')).not.toContain('73915024');

  const locks = [1, 2, 3, 4, 5].map(() => checkPin(open(), '0000', now).lockedUntil);
  expect(locks).toEqual([null, null, null, null, now + MINUTE_MS]);
  expect(checkPin(open(), '73915024', now + MINUTE_MS - 1).isAccepted).toBe(false);
  expect(checkPin(open(), '0000', now + MINUTE_MS).lockedUntil).toBe(now + 3 * MINUTE_MS);
  expect(checkPin(open(), '73915024', now + 3 * MINUTE_MS).isAccepted).toBe(true);
  expect(checkPin(open(), '0000', now + 3 * MINUTE_MS).lockedUntil).toBeNull();

  open().update({ pinFailures: { count: 50, lockedUntil: 0 } });
  expect(checkPin(open(), '0000', now).lockedUntil).toBe(now + HOUR_MS);
});

test('the log keeps two files of JSON lines, and no personal data', () => {
  const log = openLog(folder, 200);
  for (let line = 0; line < 30; line += 1) {
    log('error', { error: new Error('+7 900 111-22-33 anna@example.com at /pay?token=abc'), pin: '7391' });
  }
  expect(readdirSync(folder).sort()).toEqual(['foyer.log', 'foyer.old.log']);
  const lines = readFileSync(join(folder, 'foyer.old.log'), 'utf8').trim().split('\n');
  expect(new Set(lines.map((line) => JSON.parse(line).event))).toEqual(new Set(['error']));
  expect(readFileSync(join(folder, 'foyer.log'), 'utf8')).not.toMatch(/111-22|anna|abc|"7391"/);
});
