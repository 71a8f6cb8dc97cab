import { defineConfig } from '@playwright/test';
import { findChromium } from './build/scripts/programs.mjs';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-sync'];

/** A test's page is gone before optimising its scripts, or collecting their garbage often, would pay. */
const SHORT_LIVED = '--js-flags=--no-maglev --no-turbofan --min-semi-space-size=32';

export default defineConfig({
  testDir: 'tests/e2e',
  tsconfig: 'tests/tsconfig.json',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Tests wait for outcomes, never for time, so these limits only catch a hang.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'line',
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1920, height: 1080 },
    hasTouch: true,
    reducedMotion: 'reduce',
    launchOptions: { executablePath: findChromium(), args: [...QUIET, '--disable-gpu', SHORT_LIVED] },
  },
  projects: [
    // Two windows on one display would take the focus from each other.
    { name: 'electron', testMatch: 'electron/**/*.spec.ts', workers: 1 },
    { name: 'browser', testMatch: 'browser/**/*.spec.ts' },
  ],
});
