import { expect, onTestFinished, test } from 'vitest';
import { findPostgres } from '../../build/scripts/programs.mjs';
import { readBadFiles } from '../bench/faults/bad-files';
import { sendBadRequests } from '../bench/faults/bad-requests';
import { fillTheDisk } from '../bench/faults/full-disk';
import { killDuringBookings } from '../bench/faults/kills';
import { NO_FAULTS } from '../bench/faults/ledger';
import { twoProcesses } from '../bench/faults/two-processes';
import { Dice } from '../bench/harness';
import { onBothDatabases } from '../support/api';
import { startPostgres } from '../support/postgres';

// The short version of `npm run bench:faults`.

onBothDatabases('faults', (_open, database) => {
  const seed = database.length;

  test('kill -9 during bookings loses none and doubles none', async () => {
    const run = await killDuringBookings(
      2,
      new Dice(seed),
      database === 'postgres' ? process.env.TEST_POSTGRES_URL : undefined,
    );
    expect(run.faults).toEqual(NO_FAULTS);
    expect(run.acknowledged).toBeGreaterThanOrEqual(10);
  });

  // Thousands of requests, each with its own limit for a hang.
  test('bad input to any route never gives a 500 or a hang', { timeout: 600_000 }, async () => {
    const { failures, statuses } = await sendBadRequests(database, 8, new Dice(seed));
    expect(failures).toEqual({});
    expect(statuses['2xx']).toBeGreaterThan(100);
  });

  test('a damaged CSV, iCal or hotel file is read or refused, and nothing else', async () => {
    expect((await readBadFiles(database, 100, new Dice(seed))).failures).toEqual({});
  });
});

test.skipIf(!findPostgres())(
  'two processes oversell nothing through a kill and a crash of PostgreSQL, and still share chat',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const run = await twoProcesses(1, new Dice(1), postgres);
    expect(run).toMatchObject({ faults: NO_FAULTS, chatCrossed: 1, healthSaidAway: 1, exitCodes: [0, 0] });
    expect(run.fullNights).toBeGreaterThan(0);
  },
);

test.skipIf(process.platform === 'win32')('a full disk gives a clear error, and leaves the data whole', async () => {
  expect(await fillTheDisk(new Dice(1))).toMatchObject({
    refusal: expect.stringMatching(/^503 storage_failed: .*disk is full/),
    searchStatus: 200,
    backupMessage: expect.stringContaining('The disk is full'),
    isDatabaseSound: true,
    faults: NO_FAULTS,
  });
});
