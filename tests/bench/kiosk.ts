// The kiosk's cold start beside a blank window's, the time of a wipe, and memory over many visits.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication } from '@playwright/test';
import { findElectron } from '../../build/scripts/programs.mjs';
import { packagePath } from '../../server/core/package-root';
import { TestHotel } from '../support/hotel';

const VISITS = Number(process.argv[2] ?? 200);
const STARTS = 3;
const BLANK_APP = `const { app, BrowserWindow } = require('electron');
app.whenReady().then(() => new BrowserWindow({ fullscreen: true }).loadURL('data:text/html,<a href="/booking/index">Book</a>'));`;
const BOOK = 'a[href="/booking/index"]';

const hotel = await TestHotel.open({ settings: 'demo' });
const folder = mkdtempSync(join(tmpdir(), 'foyer-bench-'));
writeFileSync(join(folder, 'blank.cjs'), BLANK_APP);

async function start(entry: string) {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = [entry, `--user-data-dir=${join(folder, 'data')}`, ...asRoot, '--demo', '--server', hotel.url];
  const startedAt = performance.now();
  const app = await _electron.launch({ executablePath: findElectron(), args });
  const page = await app.firstWindow();
  await page.locator(BOOK).waitFor();
  return { app, page, ms: performance.now() - startedAt };
}

function percentile(values: number[], share: number) {
  return Math.round(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]!);
}

function megabytesOf(app: ElectronApplication) {
  return app.evaluate(({ app: main }) =>
    Math.round(main.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024),
  );
}

for (const [name, entry] of Object.entries({ 'Blank window': join(folder, 'blank.cjs'), Kiosk: packagePath() })) {
  const times = [];
  for (let run = 0; run < STARTS; run += 1) {
    const { app, ms } = await start(entry);
    times.push(ms);
    await app.close();
  }
  console.log(`${name}: starts in ${percentile(times, 0.5)} ms`);
}

const { app, page } = await start(packagePath());
const wipes = [];
for (let visit = 1; visit <= VISITS; visit += 1) {
  await page.locator(BOOK).dispatchEvent('click');
  await page.getByRole('button', { name: 'Показать номера' }).waitFor();
  const startedAt = performance.now();
  await page.getByRole('button', { name: 'Завершить' }).dispatchEvent('click');
  await page.getByRole('heading', { name: 'Добро пожаловать' }).waitFor();
  wipes.push(performance.now() - startedAt);
  if (visit % 20 === 0) console.log(`After ${visit} visits: ${await megabytesOf(app)} MB in all processes`);
}
console.log(`Finish to the attract screen: median ${percentile(wipes, 0.5)} ms, 95% ${percentile(wipes, 0.95)} ms`);
console.log(`The machine's load was ${loadavg()[1]!.toFixed(1)}`);
await app.close();
await hotel.close();
rmSync(folder, { recursive: true, force: true });
