import { createHash } from 'node:crypto';
import { DAY_MS } from '@contract/dates';
import type { Basics } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';

const UPLOAD = /^uploads\/([\da-f]{32})\.[a-z]+$/;

export const hashOfFile = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex').slice(0, 32);

/** What was added at the desk is named after its contents, so its path never means anything else. */
export const uploadedHash = (path: string): string | undefined => UPLOAD.exec(path)?.[1];

export async function storeFile({ db, now }: Pick<Basics, 'db' | 'now'>, bytes: Buffer): Promise<string> {
  const hash = hashOfFile(bytes);
  await db
    .insertInto('hotel_files')
    .values({ hash, bytes, created_at: now() })
    .onConflict((row) => row.column('hash').doUpdateSet({ created_at: now() }))
    .execute();
  return hash;
}

/** Keeps a picture or a text, and gives the path by which the settings can name it. */
export async function keepUpload(ctx: Basics, bytes: Buffer, extension: string): Promise<string> {
  return `uploads/${await storeFile(ctx, bytes)}.${extension}`;
}

/** Undefined unless the present settings name the path, or it is an upload's. */
export function hashAt({ hotelFiles }: Basics, path: string): string | undefined {
  return hotelFiles.get(path) ?? uploadedHash(path);
}

export async function readStoredFile({ db }: Pick<Basics, 'db'>, hash: string): Promise<Buffer | undefined> {
  return (await db.selectFrom('hotel_files').select('bytes').where('hash', '=', hash).executeTakeFirst())?.bytes;
}

export async function hasStoredFile({ db }: Pick<Basics, 'db'>, hash: string): Promise<boolean> {
  return (await db.selectFrom('hotel_files').select('hash').where('hash', '=', hash).executeTakeFirst()) !== undefined;
}

/** A form may hold an upload for days before it is saved. */
const UNSAVED_UPLOAD_MS = 30 * DAY_MS;

export async function forgetUnusedFiles({ db, now }: Basics): Promise<void> {
  const revisions = await db.selectFrom('hotel_revisions').select('files').distinct().execute();
  const used = new Set(revisions.flatMap(({ files }) => Object.values(fromJson(files))));
  const isOld = ['created_at', '<', now() - UNSAVED_UPLOAD_MS] as const;
  for (const { hash } of await db
    .selectFrom('hotel_files')
    .select('hash')
    .where(...isOld)
    .execute()) {
    if (!used.has(hash))
      await db
        .deleteFrom('hotel_files')
        .where('hash', '=', hash)
        .where(...isOld)
        .execute();
  }
}
