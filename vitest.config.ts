import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { aliases, formValidators } from './build/vite-plugins';

export default defineConfig({
  plugins: [formValidators()],
  resolve: { alias: aliases },
  test: {
    // Tests wait for outcomes, never for time, so these limits only catch a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A test's server and its PostgreSQL often wait for the disk, so every core gets a worker.
    maxWorkers: availableParallelism(),
    projects: [
      { extends: true, test: { name: 'unit', include: ['{contract,server,src,electron,build}/**/*.test.{ts,tsx}'] } },
      {
        extends: true,
        test: {
          name: 'api',
          include: ['tests/api/**/*.test.ts'],
          globalSetup: 'tests/support/postgres-setup.ts',
          // Every test has its own server and database, so files can share the loaded modules.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'install', include: ['tests/install/*.test.ts'] } },
    ],
  },
});
