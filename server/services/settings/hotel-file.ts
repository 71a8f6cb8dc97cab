import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesIn, toDocument } from '../../hotel/document';
import { loadHotel } from '../../hotel/load';
import { decodeOwnFile } from '../../hotel/own-files';
import { SetupError } from '../../platform/base/setup-error';
import { hashOfFile } from './files';
import type { Revision } from './stored';

const MAX_TEXT_BYTES = 512 * 1024;

/** The hotel file, with all that it names. Its document still holds the feeds' addresses. */
export interface HotelFileContents extends Revision {
  name: string;
  /** The bytes of its pictures and texts, by hash. */
  contents: Map<string, Buffer>;
  /** Says which revision `foyer settings export` wrote it from. */
  stamp: string | undefined;
}

export const stampOf = ({ revision, at }: { revision: number; at: number }): string =>
  `Written by Foyer from revision ${revision} of ${new Date(at).toISOString()}`;

export const stampedRevision = (stamp: string): number => Number(/\d+/.exec(stamp)?.[0]);

function readLegalText(file: string, encoding: string | undefined): Buffer {
  if (statSync(file).size > MAX_TEXT_BYTES) throw new SetupError(`${file}: a legal text must be under 512 KB`);
  const text = decodeOwnFile(file, readFileSync(file), { encoding }).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new SetupError(`${file}: the file is empty`);
  if (text.includes('\0')) throw new SetupError(`${file}: expected Markdown or plain text`);
  return Buffer.from(text);
}

export function readHotelFile(name: string, encoding?: string): HotelFileContents {
  const { hotel, text } = loadHotel(name, encoding);
  const stamp = /^# (Written by Foyer from revision \d{1,9} of \S+Z)/m.exec(text)?.[1];
  const file: HotelFileContents = { name, document: toDocument(hotel), files: {}, contents: new Map(), stamp };
  for (const { path, isText } of filesIn(file.document)) {
    const place = join(dirname(name), path);
    const bytes = isText ? readLegalText(place, encoding) : readFileSync(place);
    file.contents.set((file.files[path] = hashOfFile(bytes)), bytes);
  }
  return file;
}
