// Runs every check and every suite, and adds up the results. In CI a skipped test is a failure.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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
 * @returns {void}
 */
function step(name, command, env = {}) {
  console.log(`\n── ${name}`);
  const startedAt = Date.now();
  const { status } = spawnSync(process.execPath, command, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  console.log(`${name}: ${status === 0 ? 'ok' : 'FAILED'} in ${Math.round((Date.now() - startedAt) / 1000)} s`);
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
  !findChromium() && 'browser tests: there is no Chromium or Chrome.',
  !hasDisplay() && 'Electron tests: there is no display (on Linux, run under xvfb-run).',
  hasDisplay() && !fetchElectron() && 'Electron tests: the Electron binary could not be downloaded.',
].filter(Boolean);

step('Format', [binOf('prettier'), '--check', '--log-level', 'warn', '.']);
step('Lint', [binOf('oxlint'), '--type-aware', '--deny-warnings']);
step('Types', [binOf('typescript', 'tsc')]);
step('Unused files, exports and packages', [binOf('knip'), '--no-progress']);

const vitestReport = join(reports, 'vitest.json');
step(
  'Unit, API and install tests',
  [binOf('vitest'), 'run', '--reporter=dot', '--reporter=json', `--outputFile=${vitestReport}`],
  {
    VITE_CONFIG_NATIVE_IGNORE_WARNING: 'true',
  },
);
count(vitestReport, (report) => [report.numPassedTests, report.numFailedTests, report.numPendingTests]);

const playwrightReport = join(reports, 'playwright.json');
step('Browser and Electron tests', [binOf('@playwright/test', 'playwright'), 'test', '--reporter=dot,json'], {
  PLAYWRIGHT_JSON_OUTPUT_NAME: playwrightReport,
});
count(playwrightReport, ({ stats }) => [stats.expected, stats.unexpected, stats.skipped]);
rmSync(reports, { recursive: true });

console.log();
for (const line of missing) console.log(`Skipped the ${line}`);
if (process.env.CI && totals.skipped > 0) failedSteps.push('Skipped tests, which CI does not allow');
console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
if (failedSteps.length > 0) console.log(`Failed: ${failedSteps.join('; ')}`);
process.exit(failedSteps.length > 0 ? 1 : 0);
