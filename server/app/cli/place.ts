import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { SetupError } from '../../platform/base/setup-error';
import type { Context, Environment } from '../../platform/core/context';
import { isServed } from '../../platform/db/in-use';
import { LATEST_VERSION, versionOf } from '../../platform/db/migrations/migrate';
import { openExistingStore } from '../../platform/db/open';
import { type ContextOptions, openContext } from '../open-context';

/** Where a hotel lives: the flags that commands share. */
export interface Place {
  /** Absent if none is named and the folder has none. */
  hotel?: string;
  data: string;
  sandbox?: boolean;
  encoding?: string;
  dryRun?: boolean;
}

export const USUAL_HOTEL_FILE = 'hotel.yaml';

export const hotelOption = (): Option =>
  new Option('--hotel <file>', "the hotel file; without one, the hotel is the database's")
    .env('FOYER_HOTEL')
    .default(existsSync(USUAL_HOTEL_FILE) ? USUAL_HOTEL_FILE : undefined);

export const dataOption = (): Option =>
  new Option('--data <dir>', 'the folder for the database and its backups').env('FOYER_DATA').default('data');

function parseEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError('Expected a name such as utf-8, utf-16le or windows-1251.');
  }
}

export const encodingOption = (of: string): Option =>
  new Option('--encoding <name>', `the encoding of ${of}; without it, it is recognised`).argParser(parseEncoding);

async function versionIn(dataDir: string, env: Environment): Promise<string | null> {
  const store = openExistingStore(dataDir, env.DATABASE_URL);
  return store && versionOf(store).finally(() => store.db.destroy());
}

/** Opening a database upgrades it, which would break an earlier version's server, and which a dry run must not do. */
export async function assertMayUpgrade(dataDir: string, dryRun = false, env = process.env): Promise<void> {
  const version = await versionIn(dataDir, env);
  if (version === null || version === LATEST_VERSION) return;
  if (!dryRun && !(await isServed(dataDir, env.DATABASE_URL))) return;
  throw new SetupError(
    'The database is from an earlier version of Foyer. Restart foyer serve, which upgrades it, and try again. Nothing was changed.',
  );
}

export const noHotel = (): SetupError =>
  new SetupError(
    `There is no hotel file ${USUAL_HOTEL_FILE}, and no hotel in the database. Name them with --hotel and --data, or run foyer serve or foyer init.`,
  );

/** Runs a command beside the server, on a demo or a live database. `sandbox` makes a new one a demo. */
export async function withHotel<Result>(
  {
    hotel,
    data,
    sandbox = false,
    encoding,
    dryRun,
    rehearsed,
    mayBeBlank,
  }: Place & Pick<ContextOptions, 'rehearsed'> & { mayBeBlank?: boolean },
  work: (ctx: Context) => Promise<Result>,
  env = process.env,
): Promise<Result> {
  const needsStored = hotel === undefined && !rehearsed && !mayBeBlank;
  if (needsStored && (await versionIn(data, env)) === null) throw noHotel();
  await assertMayUpgrade(data, dryRun, env);
  const { ctx, store } = await openContext({
    hotelFile: hotel,
    hotelEncoding: encoding,
    dataDir: data,
    sandbox,
    eitherKind: true,
    rehearsed,
    env,
  });
  const working = needsStored && ctx.hotelRevision === 0 ? Promise.reject(noHotel()) : work(ctx);
  return working.finally(() => store.db.destroy());
}

/** Runs a command on an empty database that is then thrown away. */
export function withScratchHotel<Result>(
  place: Parameters<typeof withHotel>[0],
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  const data = mkdtempSync(join(tmpdir(), 'foyer-'));
  return withHotel({ ...place, data }, work, { ...process.env, DATABASE_URL: '' }).finally(() =>
    rmSync(data, { recursive: true, force: true }),
  );
}

export async function hasDatabase({ data }: Place): Promise<boolean> {
  return (await versionIn(data, process.env)) !== null;
}
