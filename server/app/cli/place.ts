import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import type { Context } from '../../platform/core/context';
import { versionOf } from '../../platform/db/migrations/migrate';
import { openExistingStore } from '../../platform/db/open';
import { openContext } from '../open-context';

/** Where a hotel lives: the flags that commands share. */
export interface Place {
  hotel: string;
  data: string;
  sandbox?: boolean;
  encoding?: string;
}

export const hotelOption = (): Option =>
  new Option('--hotel <file>', 'the hotel file').env('FOYER_HOTEL').default('hotel.yaml');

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

/** Runs a command beside the server, on a demo or a live database. `sandbox` makes a new one a demo. */
export async function withHotel<Result>(
  { hotel, data, sandbox = false, encoding }: Place,
  work: (ctx: Context) => Promise<Result>,
  env = process.env,
): Promise<Result> {
  const { ctx, store } = await openContext({
    hotelFile: hotel,
    hotelEncoding: encoding,
    dataDir: data,
    sandbox,
    eitherKind: true,
    env,
  });
  return work(ctx).finally(() => store.db.destroy());
}

/** Runs a command on an empty database that is then thrown away. */
export function withScratchHotel<Result>(place: Place, work: (ctx: Context) => Promise<Result>): Promise<Result> {
  const data = mkdtempSync(join(tmpdir(), 'foyer-'));
  return withHotel({ ...place, data }, work, { ...process.env, DATABASE_URL: '' }).finally(() =>
    rmSync(data, { recursive: true, force: true }),
  );
}

export async function hasDatabase({ data }: Place): Promise<boolean> {
  const store = openExistingStore(data, process.env.DATABASE_URL);
  return store !== null && (await versionOf(store).finally(() => store.db.destroy())) !== null;
}
