import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Readable } from 'node:stream';
import { comesInWidths } from '@contract/pictures';
import type { Context } from '../../platform/core/context';
import { noSuchRoute } from '../../platform/http/errors';
import { hashOfFile, readStoredFile, uploadedHash } from '../../services/settings/files';

/** The original of a picture. */
export interface Source {
  /** Changes whenever the picture does. */
  key: string;
  /** In `hotel_files`. Null for a picture that is only in the hotel's folder. */
  hash: string | null;
  path: string;
  read: () => Promise<Buffer>;
  /** Missing unless the hotel itself put the file under this name: an upload's address could name any stored file. */
  unchanged?: () => Promise<Buffer | Readable>;
}

export function storedSource(ctx: Context, path: string, hash: string): Source {
  const read = async (): Promise<Buffer> => (await readStoredFile(ctx, hash)) ?? Promise.reject(noSuchRoute());
  return { key: hash, hash, path, read, unchanged: read };
}

/** A Markdown text may name a picture that the settings do not. */
async function folderSource({ hotelDir }: Context, path: string): Promise<Source | undefined> {
  if (!hotelDir || path.split(/[/\\]/).includes('..')) return undefined;
  const file = join(hotelDir, path);
  const facts = await stat(file).catch(() => undefined);
  if (!facts?.isFile()) return undefined;
  return {
    key: hashOfFile(Buffer.from(`${facts.dev} ${facts.ino} ${facts.size} ${facts.mtimeMs}`)),
    hash: null,
    path,
    read: () => readFile(file),
    unchanged: () => Promise.resolve(createReadStream(file)),
  };
}

export async function sourceAt(ctx: Context, path: string): Promise<Source | undefined> {
  // A browser drops the `./` that a hotel file may begin a path with.
  const named = [...ctx.hotelFiles].find(([known]) => posix.normalize(known) === posix.normalize(path));
  if (named) return storedSource(ctx, path, named[1]);
  const uploaded = comesInWidths(path) ? uploadedHash(path) : undefined;
  return uploaded ? { ...storedSource(ctx, path, uploaded), unchanged: undefined } : folderSource(ctx, path);
}
