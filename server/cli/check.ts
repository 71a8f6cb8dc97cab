import type { Command } from 'commander';
import { sql } from 'kysely';
import type { Context } from '../core/context';
import { SetupError } from '../core/setup-error';
import { explainFailure } from '../db/failures';
import { kindOf, LATEST_VERSION, versionOf, wrongKind } from '../db/migrate';
import { openExistingStore, type Store } from '../db/open';
import { loadHotel } from '../hotel/load';
import { trustedProxies } from '../http/proxies';
import { roomCount } from '../inventory/stock';
import { checkAgainstBookings } from '../operations/hotel-edits';
import { dataOption, hotelOption, withScratchHotel, type Place } from './place';

const NO_DATABASE = 'none yet; foyer serve will create it';

/** Prints how one part fared: its first line, then the others beneath. Returns whether it passed. */
async function report(part: string, check: () => Promise<string[]> | string[]): Promise<boolean> {
  const print = (verdict: string, lines: string[]): void =>
    console.log(`${verdict} ${part}: ${lines.join('\n       ')}`);
  try {
    print('ok    ', await check());
    return true;
  } catch (caught) {
    const error = explainFailure(caught);
    if (!(error instanceof SetupError)) throw error;
    print('FAILED', error.message.split('\n'));
    process.exitCode = 1;
    return false;
  }
}

async function assertSound({ db, dialect }: Store): Promise<void> {
  if (dialect === 'postgres') {
    const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
    if (rows[0]?.server_encoding !== 'UTF8') throw new SetupError('Create the database with the encoding UTF8.');
    return;
  }
  const { rows } = await sql<{ damage: string }>`
    select integrity_check as damage from pragma_integrity_check(5) where integrity_check <> 'ok'
    union all select 'a row of ' || "table" || ' refers to a missing row of ' || parent from pragma_foreign_key_check limit 5
  `.execute(db);
  if (rows.length > 0)
    throw new SetupError(`It is damaged; restore a backup.\n${rows.map(({ damage }) => damage).join('\n')}`);
}

async function checkDatabase(store: Store, ctx: Context | undefined, sandbox: boolean): Promise<string[]> {
  await assertSound(store);
  const version = await versionOf(store);
  if (!version) return [NO_DATABASE];
  const kind = await kindOf(store);
  if (kind && (kind === 'demo') !== sandbox) throw wrongKind(kind);
  const { count } = await store.db
    .selectFrom('bookings')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const summary = `${store.dialect === 'postgres' ? 'PostgreSQL' : 'SQLite'}, ${kind}, bookings: ${count}`;
  if (version !== LATEST_VERSION) return [summary, 'It is from an older version; foyer serve will migrate it.'];
  return [summary, ...(ctx ? await checkAgainstBookings({ ...ctx, ...store }) : [])];
}

/** Starts every topic on a scratch database, so the check is the one that `serve` makes, and changes nothing. */
async function checkProviders(ctx: Context): Promise<string[]> {
  trustedProxies(ctx.env);
  if (ctx.sandbox) return ['the sandbox stands in for all of them'];
  const lines = [
    Object.entries(ctx.providers)
      .map(([name, provider]) => `${name} ${provider ? 'on' : 'off'}`)
      .join(', '),
  ];
  for (const topic of ctx.topics) lines.push(...((await topic.prepare?.(ctx)) ?? []));
  if (!ctx.hotel.publicUrl)
    lines.push("publicUrl is not set, so QR codes and links in mail will not open on a guest's phone.");
  return lines;
}

async function check(place: Place): Promise<void> {
  const isFileSound = await report('Hotel file', () => {
    const { name, categories } = loadHotel(place.hotel);
    const rooms = categories.reduce((total, category) => total + roomCount(category), 0);
    return [`${name.en}, categories: ${categories.length}, rooms: ${rooms}`];
  });
  let basics: Context | undefined;
  if (isFileSound) await report('Providers', () => withScratchHotel(place, (ctx) => checkProviders((basics = ctx))));
  await report('Database', async () => {
    const store = openExistingStore(place.data, process.env.DATABASE_URL);
    return store
      ? checkDatabase(store, basics, place.sandbox ?? false).finally(() => store.db.destroy())
      : [NO_DATABASE];
  });
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description("check the hotel file, the providers' settings and the database; nothing is changed or sent")
    .addOption(hotelOption())
    .addOption(dataOption())
    .option('--sandbox', 'check as for foyer serve --sandbox')
    .action(check);
}
