import { publicEncrypt } from 'node:crypto';
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import type { HandedCommand, LogLine } from '@contract/api/kiosk-care';
import { MAX_LOG_DETAILS, MAX_LOG_LINES, PIN_SEALING } from '@contract/kiosk-care';
import { Device, planFor } from './device';
import { parseFlags } from './flags';
import { openLog } from './log';
import { AFTER_PAYMENT_MS, PaymentWatch } from './payment-watch';
import { checkPin } from './pin';
import { Preferences } from './preferences';
import { RemoteCare } from './remote-care';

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

/** Written by the app of that release, after a set-up with the PIN 73915024. */
const RELEASED = ['device.json', 'preferences.json'].map((name) => {
  const packed = readFileSync(join(import.meta.dirname, '../tests/fixtures/releases/0.1.0/app', `${name}.gz`));
  return { name, text: gunzipSync(packed).toString() };
});
let folder = '';

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'foyer-care-'));
  for (const { name, text } of RELEASED) writeFileSync(join(folder, name), text);
  return () => rmSync(folder, { recursive: true });
});

function start(token = 'token') {
  const host = { device: Device.open(folder, () => {}), log: () => {}, restart: vi.fn() };
  const state = { isInUse: false, isPaying: false };
  const [wipe, sent] = [vi.fn(async () => {}), [] as LogLine[]];
  const sendLog = async (_id: number, lines: LogLine[]) => sent.push(...lines) > 0;
  const care = new RemoteCare(host, folder, token, { state: () => state, wipe, sendLog, shutStaffOut: () => {} });
  const obey = (...commands: Partial<HandedCommand>[]) =>
    care.obey({
      out_of_service: care.notice,
      has_waiting: false,
      commands: commands.map((command, place) => ({ id: place + 1, kind: 'reset', is_insisted: false, ...command })),
    });
  const outcomes = async () => (await care.report()).outcomes;
  return { ...host, care, state, wipe, sent, obey, outcomes };
}

test('the files of release 0.1.0 open whole, and stay as they were while the kiosk is cared for', async () => {
  const { device, obey, outcomes } = start();
  const opened = [device.settings, new Preferences(folder, () => {}).saved];
  expect(opened).toEqual(RELEASED.map(({ text }) => JSON.parse(text)));
  expect(planFor(device.settings, parseFlags([]))).toMatchObject({ stage: 'ready', mode: 'kiosk' });
  expect(checkPin(device, '73915024').isAccepted).toBe(true);
  await obey({ kind: 'close' }, { kind: 'restart' });
  expect(await outcomes()).toHaveLength(2);
  for (const { name, text } of RELEASED) expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
});

test('a restart is reported by the next run until the server has heard, and never runs unrecorded', async () => {
  const first = start();
  expect(await first.obey({ kind: 'restart' }, { kind: 'close' })).toBe(false);
  expect([first.restart.mock.calls.length, first.care.notice]).toEqual([1, null]);
  expect(await start().outcomes()).toEqual([{ id: 1, problem: null }]);
  const third = start();
  expect(await third.outcomes()).toEqual([{ id: 1, problem: null }]);
  await third.obey();
  expect(await start().outcomes()).toEqual([]);

  // A folder in the file's place stops even root from writing it.
  rmSync(join(folder, 'care.json'));
  mkdirSync(join(folder, 'care.json'));
  await third.obey({ kind: 'restart' });
  expect([third.restart.mock.calls, await third.outcomes()]).toEqual([[], [{ id: 1, problem: 'cannot_save' }]]);
});

test('a guest who came, or began to pay, after the heartbeat was sent is not interrupted', async () => {
  const { state, obey, restart, wipe, care } = start();
  state.isInUse = true;
  expect(await obey({ kind: 'restart' }, { kind: 'close' })).toBe(false);
  await care.obey({ out_of_service: {}, commands: [], has_waiting: false });
  state.isPaying = true;
  expect(await obey({ kind: 'restart', is_insisted: true }, { kind: 'reset', is_insisted: true })).toBe(false);
  expect([restart.mock.calls, wipe.mock.calls, care.notice, care.hasWaiting]).toEqual([[], [], null, true]);
});

test('a payment lasts until the guest has had time to read its result, or the visit ends', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const watch = new PaymentWatch();
  const after = (ms: number) => vi.advanceTimersByTime(ms) && watch.isPaying;
  watch.notePace('patient');
  expect(after(0)).toBe(false);
  watch.notePace('paying');
  expect(after(10 * AFTER_PAYMENT_MS)).toBe(true);
  watch.notePace('brief');
  expect([after(AFTER_PAYMENT_MS - 1), after(1)]).toEqual([true, false]);
  watch.notePace('paying');
  watch.reset();
  expect(after(0)).toBe(false);
});

test("a notice outlasts a restart, and another enrolment takes only its own server's", async () => {
  await start().obey({ kind: 'close', notice: { en: 'Back at noon' } });
  expect(start().care.notice).toEqual({ en: 'Back at noon' });
  const { care, wipe } = start('another');
  expect(care.notice).toBeNull();
  await care.obey({ out_of_service: { ru: 'Скоро' }, commands: [], has_waiting: false });
  expect([care.notice, wipe.mock.calls.length]).toEqual([{ ru: 'Скоро' }, 1]);
});

test('a new PIN ends a lock-out, and one that cannot be opened leaves the old one', async () => {
  const { public_key: key } = await start().care.report();
  const { device, obey, outcomes } = start();
  await obey({ kind: 'pin', sealed_pin: 'c2VhbGVk' });
  expect(await outcomes()).toEqual([{ id: 1, problem: 'cannot_unseal' }]);
  expect(checkPin(device, '73915024').isAccepted).toBe(true);
  device.update({ pinFailures: { count: 9, lockedUntil: Date.now() + 600_000 } });
  await obey({
    kind: 'pin',
    sealed_pin: publicEncrypt({ key, ...PIN_SEALING }, Buffer.from('0042')).toString('base64'),
  });
  expect(['0042', '73915024'].map((pin) => checkPin(start().device, pin).isAccepted)).toEqual([true, false]);
});

test('the log that is sent is bounded, spans both files, and holds only whole, redacted lines', async () => {
  const log = openLog(join(folder, 'logs'), 10_000);
  for (let line = 0; line < 240; line += 1) log('visit-ended', { line });
  log('error', { error: new Error('😀'.repeat(200)) });
  const unredacted = { time: new Date(), event: 'error', token: 'short', to: 'anna@example.com' };
  appendFileSync(join(folder, 'logs', 'foyer.log'), `${JSON.stringify(unredacted)}\n{"time":"2027-\n`);
  const { obey, sent } = start();
  await obey({ kind: 'log' });
  expect(sent).toHaveLength(MAX_LOG_LINES - 1);
  expect(sent.at(-1)!.details).toBe('{"token":"[hidden]","to":"[hidden]"}');
  expect(sent.at(-2)!.details).toMatch(new RegExp(`^\\P{Surrogate}{100,${MAX_LOG_DETAILS}}$`, 'u'));
});
