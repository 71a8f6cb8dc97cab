// Runs every check and every suite, and adds up the results. In CI a skipped test is a failure.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { finished } from 'node:stream/promises';
import { fetchElectron } from './electron.mjs';
import { findChromium, findOnPath, findPostgres, hasDisplay } from './programs.mjs';
import { binOf, root, setUp } from './setup.mjs';

await setUp();
const reports = mkdtempSync(join(tmpdir(), 'foyer-reports-'));
const totals = { passed: 0, failed: 0, skipped: 0 };
/** @type {string[]} */
const failedSteps = [];

/**
 * @param {string} name
 * @param {string[]} command a Node script and its arguments
 * @param {Record<string, string>} env
 * @param {NodeJS.WritableStream} output
 * @returns {Promise<void>}
 */
async function step(name, command, env = {}, output = process.stdout) {
  output.write(`\n── ${name}\n`);
  const startedAt = Date.now();
  const child = spawn(process.execPath, command, {
    cwd: root,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, ...env },
  });
  for (const stream of [child.stdout, child.stderr]) stream.pipe(output, { end: false });
  const [status] = await once(child, 'close');
  output.write(`${name}: ${status === 0 ? 'ok' : 'FAILED'} in ${Math.round((Date.now() - startedAt) / 1000)} s\n`);
  if (status !== 0) failedSteps.push(name);
}

/**
 * @param {string} file
 * @param {(report: Record<string, number> & { stats: Record<string, number> }) => (number | undefined)[]} counts
 * @returns {void}
 */
function count(file, counts) {
  const [passed = 0, failed = 0, skipped = 0] = existsSync(file) ? counts(JSON.parse(readFileSync(file, 'utf8'))) : [];
  totals.passed += passed;
  totals.failed += failed;
  totals.skipped += skipped;
}

const missing = [
  !process.env.TEST_POSTGRES_URL && !findPostgres() && 'PostgreSQL tests: PostgreSQL is not installed.',
  !findOnPath('pdftotext') && 'PDF tests: poppler, which has pdftotext, is not installed.',
  !findOnPath('openssl') && 'tests of certificates: openssl is not installed.',
  !findChromium() && 'browser tests: there is no Chromium or Chrome.',
  !hasDisplay() && 'Electron tests: there is no display (on Linux, run under xvfb-run).',
  hasDisplay() && !fetchElectron() && 'Electron tests: the Electron binary could not be downloaded.',
].filter(Boolean);

// The browser tests run beside the other suites, since both spend much of their time waiting. Their report is held back
// until the other suites have printed theirs.
const heldBack = new PassThrough({ highWaterMark: 2 ** 30 });
const playwrightReport = join(reports, 'playwright.json');
const browserTests = step(
  'Browser and Electron tests',
  [binOf('@playwright/test', 'playwright'), 'test', '--reporter=dot,json'],
  { PLAYWRIGHT_JSON_OUTPUT_NAME: playwrightReport },
  heldBack,
);

await step('Format', [binOf('prettier'), '--check', '--log-level', 'warn', '.']);
await step('Lint', [binOf('oxlint'), '--type-aware', '--deny-warnings']);
await step('Types', [binOf('typescript', 'tsc')]);
await step('Unused files, exports and packages', [binOf('knip'), '--no-progress']);

const vitestReport = join(reports, 'vitest.json');
await step(
  'Unit, API and install tests',
  [binOf('vitest'), 'run', '--reporter=dot', '--reporter=json', `--outputFile=${vitestReport}`],
  { VITE_CONFIG_NATIVE_IGNORE_WARNING: 'true' },
);
count(vitestReport, (report) => [report.numPassedTests, report.numFailedTests, report.numPendingTests]);

heldBack.pipe(process.stdout);
await browserTests;
await finished(heldBack.end());
count(playwrightReport, ({ stats }) => [stats.expected, stats.unexpected, stats.skipped]);
rmSync(reports, { recursive: true });

console.log();
for (const line of missing) console.log(`Skipped the ${line}`);
if (process.env.CI && totals.skipped > 0) failedSteps.push('Skipped tests, which CI does not allow');
console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
if (failedSteps.length > 0) console.log(`Failed: ${failedSteps.join('; ')}`);
process.exitCode = failedSteps.length > 0 ? 1 : 0;
