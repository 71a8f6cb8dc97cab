import type { Command } from 'commander';
import { sql } from 'kysely';
import { sum } from '@contract/money';
import { describeHotel } from '../../hotel/describe';
import { loadHotel } from '../../hotel/load';
import { roomCount } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import { SetupError } from '../../platform/base/setup-error';
import type { Context } from '../../platform/core/context';
import { explainFailure } from '../../platform/db/failures';
import { kindOf, LATEST_VERSION, versionOf, wrongKind } from '../../platform/db/migrations/migrate';
import { openExistingStore, type Store } from '../../platform/db/open';
import { copyStaff } from '../../services/identity/staff';
import type { User } from '../../services/identity/tables';
import { assertBookedCategoriesExist, overbookedNights } from '../hotel-edits';
import { trustedProxies } from '../http/proxies';
import { dataOption, encodingOption, hotelOption, type Place, withScratchHotel } from './place';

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
  // Otherwise the start would say that there are none.
  await copyStaff(ctx, staff);
  const states = Object.entries(ctx.providers).map(([name, provider]) => `${name} ${provider ? 'on' : 'off'}`);
  const lines: string[] = [];
  for (const module of ctx.modules) lines.push(...((await module.prepare?.(ctx)) ?? []));
  if (ctx.sandbox) return ['the sandbox stands in for all of them'];
  if (!ctx.hotel.publicUrl) lines.push("publicUrl is not set, so QR codes will not open on a guest's phone.");
  return [states.join(', '), ...lines];
}

async function check(place: Place): Promise<void> {
  let hotel: Hotel | undefined;
  let staff: User[] = [];
  await report('Hotel file', () => {
    hotel = loadHotel(place.hotel, place.encoding);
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
  await report('Providers', () => withScratchHotel(place, (ctx) => checkProviders(ctx, staff)));
  await report('Understood', () => understood);
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description("check the hotel file, the providers' settings and the database; nothing is changed or sent")
    .addOption(hotelOption())
    .addOption(dataOption())
    .addOption(encodingOption('the hotel file and the legal texts'))
    .option('--sandbox', 'check as for foyer serve --sandbox')
    .action(check);
}
