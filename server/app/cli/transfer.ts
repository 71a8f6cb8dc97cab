import { createReadStream, createWriteStream, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Day, isDay } from '@contract/dates';
import { FILE_TOO_LARGE, MAX_IMPORT_BYTES } from '@contract/imports';
import { type Language, LANGUAGES } from '@contract/language';
import { formatMoney } from '@contract/money';
import { DATE_ORDERS } from '@contract/read-day';
import { exportBookings, type ExportRange } from '../../features/transfer/export';
import { importBookings, type ImportOptions, type ImportResult } from '../../features/transfer/import';
import { BadFile } from '../../features/transfer/report';
import { SetupError } from '../../platform/base/setup-error';
import type { Context } from '../../platform/core/context';
import { addChoiceOptions, type ChoiceFlags, choicesFrom } from './import-choices';
import { dataOption, encodingOption, hasDatabase, hotelOption, type Place, withHotel, withScratchHotel } from './place';

function readFile(file: string): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new SetupError(`There is no file ${file}.`);
  if (stats.size > MAX_IMPORT_BYTES) throw new BadFile(FILE_TOO_LARGE);
  return readFileSync(file);
}

/** Rewrites one line on a terminal; in a log it writes a line for each tenth. */
function progressOnStderr(): (done: number, of: number) => void {
  let shownTenth = 0;
  return (done, of) => {
    const tenth = Math.floor((10 * done) / of);
    const line = `Written ${done} of ${of} bookings`;
    if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === of ? '\n' : ''}`);
    else if (tenth > shownTenth) console.error(line);
    shownTenth = tenth;
  };
}

async function importFile(file: string, flags: Place & ImportOptions & ChoiceFlags): Promise<void> {
  if (flags.cancelMissing && !flags.update) throw new SetupError('--cancel-missing needs --update.');
  const bytes = readFile(file);
  const onProgress = progressOnStderr();
  const run = (ctx: Context): Promise<ImportResult> =>
    importBookings(ctx, bytes, { ...flags, choices: choicesFrom(ctx.hotel, flags), onProgress });
  const exists = await hasDatabase(flags);
  if (!exists && !flags.dryRun)
    console.log(`There is no database yet, so a ${flags.sandbox ? 'demo' : 'live'} one is made.`);
  // Here `--encoding` is the CSV file's, and says nothing of the hotel file.
  const place = { ...flags, encoding: undefined };
  const result = await (flags.dryRun && !exists ? withScratchHotel(place, run) : withHotel(place, run));
  const sums = `room-nights: ${result.roomNights}, total: ${formatMoney(result.total, 'en')}, paid: ${formatMoney(result.paid, 'en')}`;
  for (const note of result.notes) console.log(note);
  console.log(
    `${flags.dryRun ? 'Would add' : 'Added'} bookings: ${result.added} (${sums}). Already here: ${result.alreadyHere}.`,
  );
  if (result.updated) {
    const [change, cancel] = flags.dryRun ? ['Would change', 'Would cancel'] : ['Changed', 'Cancelled'];
    console.log(`${change}: ${result.updated.changed}. ${cancel}: ${result.updated.cancelled}.`);
  }
}

async function exportFile(file: string | undefined, flags: Place & ExportRange & { lang: Language }): Promise<void> {
  if (!(await hasDatabase(flags))) throw new SetupError('There is no database yet. Check --data or DATABASE_URL.');
  const exportTo = (target: () => NodeJS.WritableStream): Promise<void> =>
    withHotel(flags, (ctx) => pipeline(exportBookings(ctx, flags.lang, flags), target()));
  if (file === undefined) return exportTo(() => process.stdout);
  // An earlier export is written over only once this one is whole.
  const folder = mkdtempSync(join(tmpdir(), 'foyer-'));
  try {
    const whole = join(folder, 'export');
    await exportTo(() => createWriteStream(whole));
    await pipeline(createReadStream(whole), createWriteStream(file, { mode: 0o600 }));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  console.log(`Exported to ${file}`);
}

function parseDay(text: string): Day {
  if (!isDay(text)) throw new InvalidArgumentError('Expected a date such as 2027-06-10.');
  return text;
}

export function addTransferCommands(program: Command): void {
  const importCommand = program
    .command('import')
    .description('add bookings from a CSV or .xlsx file, all or none; those already here are skipped')
    .argument('<file>', 'a table with Russian or English headings, or another system’s export')
    .addOption(hotelOption())
    .addOption(dataOption())
    .addOption(encodingOption('the CSV file'))
    .option('--dry-run', 'check everything, and change nothing')
    .addOption(new Option('--date-order <order>', 'how to read a date such as 03/04/2027').choices(DATE_ORDERS))
    .option('--allow-overbooking', 'accept more bookings than a category has rooms')
    .option('--update', 'also change and cancel what an earlier file brought')
    .option('--cancel-missing', 'with --update, cancel coming bookings that the file no longer has')
    .option('--sandbox', 'if there is no database yet, make a demo one');
  addChoiceOptions(importCommand).action(importFile);
  program
    .command('export')
    .description('write bookings as CSV for Excel, one row for each room')
    .argument('[file]', 'by default, standard output')
    .addOption(hotelOption())
    .addOption(dataOption())
    .option('--from <date>', 'the first day of arrival', parseDay)
    .option('--to <date>', 'the last day of arrival', parseDay)
    .addOption(new Option('--lang <language>', 'of headings and statuses').choices(LANGUAGES).default('ru'))
    .action(exportFile);
}
