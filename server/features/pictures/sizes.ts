import { DAY_MS, SECOND_MS } from '@contract/dates';
import { comesInWidths, type PictureWidth } from '@contract/pictures';
import type { Context } from '../../platform/core/context';
import { inTurn, resized, type Served, UNASKED } from './convert';
import { type Source, storedSource } from './sources';

/** Phones' and kiosks' cards come first. */
const BY_DEMAND: (PictureWidth | typeof UNASKED)[] = [800, 320, 480, 1280, 160, 1920, 2560, UNASKED];
/** Stopping the server waits for a job, so one run does only so much. */
const PREPARE_FOR_MS = 5 * SECOND_MS;
const FOLDER_SIZES_LAST_MS = 30 * DAY_MS;

/** The keys of originals that have no sizes. The next start tries them again, in case the cause has passed. */
const leftAsTheyAre = new Set<string>();

function madeSize({ db }: Context, source: Source, width: number): Promise<Served | undefined> {
  return db
    .selectFrom('picture_sizes')
    .select(['type', 'bytes'])
    .where((row) => row.and({ source: source.key, width }))
    .executeTakeFirst();
}

async function makeSize(ctx: Context, source: Source, width: number): Promise<Served | null> {
  const original = await source.read();
  const size = await resized(original, width).catch((error: unknown) => {
    ctx.log.warn({ err: error, picture: source.path }, 'A picture cannot be resized, and is served as it is');
    return null;
  });
  if (!size) {
    leftAsTheyAre.add(source.key);
    return null;
  }
  await ctx.db
    .insertInto('picture_sizes')
    .values({ source: source.key, width, file_hash: source.hash, created_at: ctx.now(), ...size })
    .onConflict((row) => row.doNothing())
    .execute();
  return size;
}

/** Null if the original cannot be resized. */
export async function sizeOf(ctx: Context, source: Source, width: number): Promise<Served | null> {
  const known = async (): Promise<Served | null | undefined> =>
    leftAsTheyAre.has(source.key) ? null : madeSize(ctx, source, width);
  const size = await known();
  if (size !== undefined) return size;
  return inTurn(async () => {
    // Whoever was ahead in the queue may have asked for the same.
    const meanwhile = await known();
    return meanwhile === undefined ? makeSize(ctx, source, width) : meanwhile;
  });
}

/** Makes the sizes that the settings' pictures lack, one by one, so that a guest's request waits for one at most. */
export async function prepareSizes(ctx: Context): Promise<void> {
  const pictures = [...ctx.hotelFiles].filter(([path]) => comesInWidths(path));
  if (pictures.length === 0) return;
  const rows = await ctx.db.selectFrom('picture_sizes').select(['source', 'width']).execute();
  const made = new Set(rows.map(({ source, width }) => `${source} ${width}`));
  const until = performance.now() + PREPARE_FOR_MS;
  for (const width of BY_DEMAND) {
    for (const [path, hash] of pictures) {
      if (performance.now() > until) return;
      if (!made.has(`${hash} ${width}`)) await sizeOf(ctx, storedSource(ctx, path, hash), width);
    }
  }
}

/** Nothing tells when a file leaves the hotel's folder. A stored picture's sizes go with it. */
export async function forgetFolderSizes({ db, now }: Context): Promise<void> {
  await db
    .deleteFrom('picture_sizes')
    .where('file_hash', 'is', null)
    .where('created_at', '<', now() - FOLDER_SIZES_LAST_MS)
    .execute();
}
