import { inspect } from 'node:util';
import { Command, Option } from 'commander';
import type { startPostgres } from '../support/postgres';
import { readBadFiles } from './faults/bad-files';
import { sendBadRequests } from './faults/bad-requests';
import { setTheClockWrong } from './faults/clock';
import { fillTheDisk } from './faults/full-disk';
import { killDuringBookings } from './faults/kills';
import { mailThroughRelay } from './faults/mailing';
import { keepResort } from './faults/resort-data';
import { twoProcesses } from './faults/two-processes';
import { leaveUploadsUnfinished } from './faults/uploads';
import { count, Dice, printMachine, progress, secondsSince, userPath, withPostgres } from './harness';
import { loadResort } from './resort';

const WITH_POSTGRES = ['kills-sqlite', 'kills-postgres', 'two-processes', 'bad-input', 'resort'];
const PARTS = [...WITH_POSTGRES, 'full-disk', 'uploads', 'clock', 'mailing'];
const command = new Command('npm run bench:faults --')
  .description('Kills, starves and misfeeds servers of its own on loopback, and checks that nothing is lost')
  .argument('[file]', 'the resort bookings, to import, back up and restore as well')
  .addOption(new Option('--only <parts...>', 'run only these').choices(PARTS))
  .option('--kills <count>', 'on each database', Number, 100)
  .option('--seed <number>', 'for the dates, the moments of the kills and the bad input', Number, 1)
  .parse();
const { only = PARTS, kills, seed } = command.opts<{ only?: string[]; kills: number; seed: number }>();

async function show<Result extends { faults?: object; failures?: object }>(
  title: string,
  run: (dice: Dice) => Promise<Result>,
  isAsExpected: (result: Result) => boolean = () => true,
) {
  const began = performance.now();
  const result = await run(new Dice(seed));
  const passed = !Object.values({ ...result.faults, ...result.failures }).some(Boolean) && isAsExpected(result);
  if (!passed) process.exitCode = 1;
  console.log(`\n${passed ? 'PASSED' : 'FAILED'} ${title} (${secondsSince(began)} s)`);
  for (const [name, value] of Object.entries(result)) {
    console.log(
      `  ${name}: ${typeof value === 'string' ? value : inspect(value, { breakLength: Infinity, compact: true })}`,
    );
  }
}

async function onBothDatabases(postgres: Awaited<ReturnType<typeof startPostgres>>) {
  process.env.TEST_POSTGRES_URL = postgres.url;
  const databases = { sqlite: undefined, postgres: postgres.url };
  for (const name of ['sqlite', 'postgres'] as const) {
    if (only.includes(`kills-${name}`)) {
      await show(`kill -9 during bookings, on ${name}`, (dice) =>
        killDuringBookings(kills, dice, databases[name], progress('Kills', kills)),
      );
    }
    if (only.includes('bad-input')) {
      await show(`bad input to every route, on ${name}`, (dice) => sendBadRequests(name, 100, dice));
      await show(`damaged files to every reader, on ${name}`, (dice) => readBadFiles(name, 2000, dice));
    }
    if (only.includes('resort') && command.args[0]) {
      const stays = loadResort(userPath(command.args[0]));
      await show(`the resort's stays, imported into ${name}`, () => keepResort(stays, databases[name], databases));
    }
  }
  if (only.includes('two-processes')) {
    await show(
      'two processes, with one killed and PostgreSQL crashed',
      (dice) => twoProcesses(5, dice, postgres),
      ({ rounds, chatCrossed, healthSaidAway, fullNights }) =>
        chatCrossed === rounds && healthSaidAway === rounds && fullNights > 0,
    );
  }
}

printMachine();
if (WITH_POSTGRES.some((part) => only.includes(part))) await withPostgres(onBothDatabases);
if (only.includes('full-disk')) {
  await show(
    'a full disk',
    fillTheDisk,
    ({ refusal, isDatabaseSound }) => refusal.startsWith('503 storage_failed') && isDatabaseSound,
  );
}
if (only.includes('uploads')) await show('8 unfinished uploads of 100 MB', leaveUploadsUnfinished);
if (only.includes('clock')) await show('a clock a year ahead, and then 3 hours fast', setTheClockWrong);
if (only.includes('mailing')) {
  for (const subscribers of [1000, 50_000])
    await show(`a mailing to ${count(subscribers)}, through a small relay`, () => mailThroughRelay(subscribers));
}
if (only.includes('resort') && !command.args[0])
  console.log("\nThe resort's import was not run: name its file to run it.");
