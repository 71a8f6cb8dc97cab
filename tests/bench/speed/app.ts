import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { _electron, chromium } from '@playwright/test';
import { rootFlags } from '../../../build/scripts/electron.mjs';
import { findChromium, findElectron, hasDisplay } from '../../../build/scripts/programs.mjs';
import { packagePath } from '../../../server/platform/base/package-root';
import { ARRIVAL_TIME } from '../../support/arrivals';
import { FoyerApp } from '../../support/electron';
import { TestHotel } from '../../support/hotel';
import { progress } from '../harness';
import { inTurns, median, report, reportRatio, rounded } from './figures';
import { countTaps, measureKeys, measureSteps } from './taps';

const VISITS = 200;
const EARLY_VISIT = 10;
const AFTER_FIRST_FRAME_MS = 100;

function argumentsFor(folder: string, flags: string[]) {
  return [join(import.meta.dirname, 'timed-start.cjs'), `--user-data-dir=${folder}`, ...rootFlags, ...flags];
}

/** The instants at which the page became usable, one for each load. */
function usableTimes(output: Readable) {
  const lines = createInterface({ input: output });
  return async () => {
    for (;;) {
      const [, at] = /^usable (\d+)/.exec((await once(lines, 'line'))[0]) ?? [];
      if (at) return Number(at);
    }
  };
}

function electronPath() {
  const path = findElectron();
  if (!path || !hasDisplay()) throw new Error("The app's figures need Electron and a display");
  return path;
}

export async function measureColdStart() {
  const program = electronPath();
  const hotel = await TestHotel.open({ settings: 'demo', background: true });
  const folder = mkdtempSync(join(tmpdir(), 'foyer-bench-'));
  const start = (name: string, flags: string[]) => async () => {
    const began = Date.now();
    const child = spawn(program, argumentsFor(join(folder, name), flags), {
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: 20_000,
      killSignal: 'SIGKILL',
    });
    const elapsed = (await usableTimes(child.stdout)()) - began;
    child.kill('SIGTERM');
    await once(child, 'close');
    return elapsed;
  };
  try {
    const times = await inTurns(9, start('app', ['--demo', '--server', hotel.url]), start('blank', ['--blank']));
    reportRatio('Cold start to a usable attract screen, against a blank window', times, 'ms', 1.4);
  } finally {
    await hotel.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function measureFirstScreen(hotel: TestHotel) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-background-networking'] });
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  let bytes = 0;
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith('.js')) bytes += readFileSync(packagePath('out', 'renderer', `${pathname}.gz`)).length;
  });
  // With its timers stopped, the page does not go on to fetch the booking screens ahead of time.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(`${hotel.url}/?kiosk`, { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'Забронировать номер' }).waitFor();
  // The keyboard and the socket are fetched a frame later, and count too.
  await page.clock.runFor(AFTER_FIRST_FRAME_MS);
  await page.waitForTimeout(1000);
  await browser.close();
  report('JavaScript for the first screen', `${rounded(bytes / 1000)} KB gzipped`, 'at most 250 KB', bytes <= 250_000);
}

async function measureVisits(app: FoyerApp) {
  const { page, electron } = app;
  const nextUsable = usableTimes(electron.process().stdout!);
  const megabytes = () =>
    electron.evaluate(({ app: own }) =>
      own.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
    );
  const click = (name: string | RegExp) => page.locator('a, button', { hasText: name }).first().dispatchEvent('click');
  const [resets, memory]: [number[], number[]] = [[], []];
  const show = progress('Visits', VISITS);
  for (let visit = 1; visit <= VISITS; visit += 1) {
    for (const name of ['Забронировать номер', 'Показать номера', 'Не сейчас', /^Гибкий/]) await click(name);
    await page.getByLabel('Фамилия').fill('Примерова');
    const usable = nextUsable();
    // Finish runs the very wipe that the idle timer does.
    const began = Date.now();
    // The click ends the page, so it must not be one that Playwright waits for.
    await page
      .getByRole('button', { name: 'Завершить' })
      .evaluate((button: HTMLElement) => void setTimeout(() => button.click()));
    resets.push((await usable) - began);
    if (visit === EARLY_VISIT || visit === VISITS) memory.unshift(await page.waitForTimeout(3000).then(megabytes));
    show(visit);
  }
  const slowest = Math.max(...resets);
  report(
    'Reset to a usable attract screen',
    `median ${median(resets)} ms, slowest of ${VISITS} ${slowest} ms`,
    'under 1 second',
    slowest < 1000,
  );
  reportRatio(`Memory of all processes after ${VISITS} visits, against the ${EARLY_VISIT}th`, memory, 'MB', 1.15);
}

/** Opens the demo hotel at `now`, and a kiosk on it. */
async function inKiosk(measure: (app: FoyerApp, hotel: TestHotel) => Promise<void>, now?: string) {
  const executablePath = electronPath();
  const hotel = await TestHotel.open({ settings: 'demo', background: true, now });
  const dataDir = mkdtempSync(join(tmpdir(), 'foyer-bench-'));
  try {
    const args = argumentsFor(dataDir, ['--demo', '--server', hotel.url]);
    const electron = await _electron.launch({ executablePath, args });
    await measure(new FoyerApp(electron, await electron.firstWindow(), dataDir), hotel).finally(() => electron.close());
  } finally {
    await hotel.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

export async function measureTaps() {
  await inKiosk(countTaps);
  await inKiosk(measureSteps, ARRIVAL_TIME);
  await inKiosk(measureKeys);
}

export async function measureApp() {
  await measureColdStart();
  const hotel = await TestHotel.open({ settings: 'demo', background: true });
  await measureFirstScreen(hotel).finally(() => hotel.close());
  await inKiosk(measureVisits);
}
