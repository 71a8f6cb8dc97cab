import type { Command } from 'commander';
import { sql } from 'kysely';
import { sum } from '@contract/money';
import { PROVIDER_IDS, PROVIDER_NAMES } from '@contract/providers';
import { describeHotel } from '../../hotel/describe';
import { roomCount } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import { hotelFrom } from '../../hotel/validate';
import { SetupError } from '../../platform/base/setup-error';
import type { Context } from '../../platform/core/context';
import { explainFailure } from '../../platform/db/failures';
import { kindOf, LATEST_VERSION, versionOf, wrongKind } from '../../platform/db/migrations/migrate';
import { openExistingStore, type Store } from '../../platform/db/open';
import type { Db } from '../../platform/db/tables';
import { tryKeys } from '../../providers/try-keys';
import { copyStaff } from '../../services/identity/staff';
import type { User } from '../../services/identity/tables';
import { earlierFile, withFile } from '../../services/settings/follow-file';
import { readHotelFile } from '../../services/settings/hotel-file';
import { nothingStored, readStored, type Stored } from '../../services/settings/stored';
import { assertBookedCategoriesExist, overbookedNights } from '../hotel-edits';
import { trustedProxies } from '../http/proxies';
import { dataOption, encodingOption, hotelOption, noHotel, type Place, withScratchHotel } from './place';

const NO_DATABASE = 'none yet; foyer serve will create it';

/** Prints how one part fared: its first line, then the others beneath. */
async function report(part: string, check: () => Promise<string[]> | string[]): Promise<void> {
  const print = (verdict: string, lines: string[]): void =>
    console.log(`${verdict} ${part}: ${lines.join('\n       ')}`);
  try {
    print('ok    ', await check());
  } catch (caught) {
    const error = explainFailure(caught);
    if (!(error instanceof SetupError)) throw error;
    print('FAILED', error.message.split('\n'));
    process.exitCode = 1;
  }
}

async function assertSound({ db, dialect }: Store): Promise<void> {
  if (dialect === 'postgres') {
    const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
    if (rows[0]?.server_encoding !== 'UTF8') throw new SetupError('Create the database with the encoding UTF8.');
    return;
  }
  const { rows } = await sql<{ damage: string }>`
    select integrity_check as damage from pragma_integrity_check where integrity_check <> 'ok'
    union all select 'a row of ' || "table" || ' refers to a missing row of ' || parent from pragma_foreign_key_check limit 5
  `.execute(db);
  if (rows.length > 0)
    throw new SetupError(`It is damaged; restore a backup.\n${rows.map(({ damage }) => damage).join('\n')}`);
}

async function checkDatabase(
  store: Store,
  hotel: Hotel | undefined,
  sandbox: boolean,
): Promise<{ lines: string[]; staff: User[] }> {
  const { db, dialect } = store;
  await assertSound(store);
  const version = await versionOf(store);
  if (!version) return { lines: [NO_DATABASE], staff: [] };
  const kind = await kindOf(store);
  if (kind && (kind === 'demo') !== sandbox) throw wrongKind(kind);
  const bookings = await db.selectFrom('bookings').select('id').execute();
  const lines = [
    `${dialect === 'postgres' ? 'PostgreSQL' : 'SQLite'}, ${kind ?? 'not served yet'}, bookings: ${bookings.length}`,
  ];
  if (version !== LATEST_VERSION) lines.push('It is from an older version; foyer serve will migrate it.');
  else if (hotel) await assertBookedCategoriesExist({ db, hotel, now: Date.now });
  if (hotel) lines.push(...(await overbookedNights({ db, hotel, now: Date.now })));
  return { lines, staff: await db.selectFrom('users').selectAll().where('login', 'is not', null).execute() };
}

/** Starts every module on a scratch database, so the check is the one that `serve` makes, and changes nothing. */
async function checkProviders(ctx: Context, staff: User[]): Promise<string[]> {
  trustedProxies(ctx.env);
  // Copy the staff, or the check would warn that there are none.
  await copyStaff(ctx, staff);
  const states = Object.entries(ctx.providers).map(([name, provider]) => `${name} ${provider ? 'on' : 'off'}`);
  const lines: string[] = [];
  for (const module of ctx.modules) lines.push(...((await module.prepare?.(ctx)) ?? []));
  if (ctx.sandbox) return ['the sandbox stands in for all of them'];
  if (!ctx.hotel.publicUrl) lines.push("publicUrl is not set, so QR codes will not open on a guest's phone.");
  return [states.join(', '), ...lines];
}

/** What a start would serve: the stored hotel, with whatever has changed in the file. */
async function settingsOf({ hotel, data, encoding }: Place): Promise<Stored> {
  const file = hotel === undefined ? undefined : readHotelFile(hotel, encoding);
  // What is wrong with the database is said under its own heading.
  const found = await readIfCurrent(data, async (db) => ({
    stored: await readStored(db),
    before: file && (await earlierFile(db, file)),
  })).catch(() => undefined);
  const stored = found?.stored ?? nothingStored();
  if (!file && stored.revision === 0) throw noHotel();
  return {
    ...(file ? withFile(stored, file, found?.before) : stored),
    revision: Math.max(1, stored.revision),
    version: 0,
  };
}

async function readIfCurrent<Result>(data: string, read: (db: Db) => Promise<Result>): Promise<Result | undefined> {
  const store = openExistingStore(data, process.env.DATABASE_URL);
  try {
    return store && (await versionOf(store)) === LATEST_VERSION ? await read(store.db) : undefined;
  } finally {
    await store?.db.destroy();
  }
}

const OUTCOMES = {
  works: 'the keys work',
  refused: 'the keys were refused',
  away: 'no clear answer came',
  untried: 'not tried',
};

async function tryProviders(ctx: Context): Promise<string[]> {
  const lines: string[] = [];
  let hasFailed = false;
  for (const id of PROVIDER_IDS) {
    const tried = await tryKeys(ctx, id);
    if (!tried) continue;
    lines.push([`${PROVIDER_NAMES[id].en}: ${OUTCOMES[tried.outcome]}`, ...tried.notes.map(({ en }) => en)].join('. '));
    hasFailed ||= tried.outcome === 'refused' || tried.outcome === 'away';
  }
  if (hasFailed) throw new SetupError(lines.join('\n'));
  return lines.length > 0 ? lines : ['there are none to try'];
}

async function check(place: Place & { online?: boolean }): Promise<void> {
  let rehearsed: Stored | undefined;
  let hotel: Hotel | undefined;
  let staff: User[] = [];
  await report(place.hotel === undefined ? 'Settings' : 'Hotel file', async () => {
    rehearsed = await settingsOf(place);
    hotel = hotelFrom(rehearsed.document);
    return [`${hotel.name.en}, categories: ${hotel.categories.length}, rooms: ${sum(hotel.categories.map(roomCount))}`];
  });
  await report('Database', async () => {
    const store = openExistingStore(place.data, process.env.DATABASE_URL);
    if (!store) return [NO_DATABASE];
    const found = await checkDatabase(store, hotel, place.sandbox ?? false).finally(() => store.db.destroy());
    staff = found.staff;
    return found.lines;
  });
  if (!hotel) return;
  const understood = describeHotel(hotel);
  await report('Providers', () =>
    withScratchHotel({ ...place, hotel: undefined, rehearsed }, (ctx) => checkProviders(ctx, staff)),
  );
  if (place.online)
    await report('Keys', () => withScratchHotel({ ...place, hotel: undefined, rehearsed }, tryProviders));
  await report('Understood', () => understood);
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description("check the hotel file, the providers' settings and the database; nothing is changed")
    .option('--online', 'also ask each provider whether its keys work; without it, nothing is sent')
    .addOption(hotelOption())
    .addOption(dataOption())
    .addOption(encodingOption('the hotel file and the legal texts'))
    .option('--sandbox', 'check as for foyer serve --sandbox')
    .action(check);
}
