import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { SetupError } from '../../base/setup-error';
import { VERSIONS } from '../migrations/migrate';
import { pace } from '../pace';
import { FILE_MARK, splitLines, toBase64 } from './lines';

// A backup is gzipped lines of JSON: a header, each table followed by its pages of rows, and a checksum of all that.

export const FORMAT = 'foyer-backup';
export const FORMAT_VERSION = 1;
export const CHUNK_BYTES = 64 * 1024;

type Plain = string | number | null;
/** A file's bytes, in parts. All but the last are multiples of three bytes long. */
export type FileParts = AsyncIterable<Buffer>;
export type Cell<File = Buffer> = Plain | File;

export interface Header {
  format: typeof FORMAT;
  formatVersion: number;
  /** The database's version: its last migration. */
  version: string;
  createdAt: string;
}
export interface TableStart {
  table: string;
  columns: string[];
  /** The highest id ever issued. If it were issued again, a new visitor would get a deleted one's bookings. */
  lastId: number | null;
}
export type BackupLine<File = Buffer> = Header | TableStart | { rows: Cell<File>[][] };

export interface BackupSummary extends Header {
  /** Rows, by table. */
  counts: Record<string, number>;
}

const isPlain = (cell: Cell<unknown>): cell is Plain => cell === null || typeof cell !== 'object';

/** Escapes U+2028 and U+2029, which an earlier version's reader takes for line ends. */
const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);

async function* piecesOf(entry: BackupLine<FileParts>): AsyncGenerator<string> {
  if (!('rows' in entry) || entry.rows.every((row) => row.every(isPlain))) return yield toJson(entry);
  yield '{"rows":[';
  for (const [rowIndex, row] of entry.rows.entries()) {
    yield rowIndex > 0 ? ',[' : '[';
    for (const [index, cell] of row.entries()) {
      yield `${index > 0 ? ',' : ''}${isPlain(cell) ? toJson(cell) : FILE_MARK}`;
      if (isPlain(cell)) continue;
      yield* toBase64(cell);
      yield '"}';
    }
    yield ']';
  }
  yield ']}';
}

/** A backup's text, in small pieces. */
export async function* toLines(entries: AsyncIterable<BackupLine<FileParts>>): AsyncGenerator<Buffer | string> {
  const hash = createHash('sha256');
  for await (const entry of entries) {
    for await (const piece of piecesOf(entry)) {
      const bytes = Buffer.from(piece);
      hash.update(bytes);
      yield bytes;
      await pace();
    }
    yield '\n';
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

function checkHeader(entry: Partial<Header>): void {
  if (entry.format !== FORMAT) throw new Error('it is not a backup made by foyer backup');
  if (entry.formatVersion !== FORMAT_VERSION || !VERSIONS.includes(entry.version ?? '')) {
    throw new Error('it was made by a newer version of Foyer. Upgrade Foyer first');
  }
}

const READ_PROBLEMS: Record<string, string> = {
  Z_BUF_ERROR: 'it is cut short',
  Z_DATA_ERROR: 'it is damaged, or is not a backup made by foyer backup',
  ENOENT: 'there is no such file',
};

/** Yields the entries, and throws at the end unless the file is whole. Files come out empty unless they are wanted. */
export async function* readBackup(
  file: string,
  wantsFilesOf: (table: string) => boolean = () => true,
): AsyncGenerator<BackupLine> {
  const input = pipeline(createReadStream(file), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  let table = '';
  let isFirst = true;
  let isWhole = false;
  try {
    for await (const { text, files, checksum } of splitLines(input, () => wantsFilesOf(table))) {
      const entry = JSON.parse(text) as BackupLine | { sha256: string };
      if (isFirst) checkHeader(entry as Partial<Header>);
      isFirst = false;
      isWhole = 'sha256' in entry && entry.sha256 === checksum;
      if ('table' in entry) table = entry.table;
      if ('rows' in entry && files.length > 0)
        entry.rows = entry.rows.map((row) => row.map((cell) => (isPlain(cell) ? cell : (files.shift() ?? null))));
      if (!('sha256' in entry)) yield entry;
    }
    if (!isWhole) throw new Error('its checksum does not match: it is damaged or cut short');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const problem = error instanceof SyntaxError || error instanceof TypeError ? 'Z_DATA_ERROR' : code;
    throw new SetupError(`Cannot use the backup ${file}: ${READ_PROBLEMS[problem] ?? message}.`);
  } finally {
    input.destroy();
  }
}

/** Reads a whole backup, and says what is in it. */
export async function verifyBackup(file: string): Promise<BackupSummary> {
  const counts: Record<string, number> = {};
  let table = '';
  let header!: Header;
  for await (const entry of readBackup(file, () => false)) {
    if ('format' in entry) header = entry;
    else if ('table' in entry) counts[(table = entry.table)] = 0;
    else counts[table] = (counts[table] ?? 0) + entry.rows.length;
  }
  return { ...header, counts };
}
