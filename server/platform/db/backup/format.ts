import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { SetupError } from '../../base/setup-error';
import { VERSIONS } from '../migrations/migrate';

// A backup is gzipped lines of JSON: a header, each table followed by its pages of rows, and a checksum of all that.

export const FORMAT = 'foyer-backup';
export const FORMAT_VERSION = 1;

export type Cell = string | number | null | { base64: string };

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
  /** The highest id ever given. Giving one again would hand a new visitor the bookings of a deleted one. */
  lastId: number | null;
}
export type BackupLine = Header | TableStart | { rows: Cell[][] };

export interface BackupSummary extends Header {
  /** Rows, by table. */
  counts: Record<string, number>;
}

export function encodeCell(value: unknown): Cell {
  return Buffer.isBuffer(value) ? { base64: value.toString('base64') } : (value as Cell);
}

export function decodeCell(cell: Cell): unknown {
  return typeof cell === 'object' && cell !== null ? Buffer.from(cell.base64, 'base64') : cell;
}

export async function* toLines(entries: AsyncIterable<BackupLine>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const entry of entries) {
    // Readers split lines at these two as well.
    const line = JSON.stringify(entry).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
    hash.update(line);
    yield `${line}\n`;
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

/** Yields the entries, and throws at the end unless the file is whole. */
export async function* readBackup(file: string): AsyncGenerator<BackupLine> {
  const hash = createHash('sha256');
  const input = pipeline(createReadStream(file), createGunzip(), () => {});
  let isFirst = true;
  let isWhole = false;
  try {
    for await (const line of createInterface({ input })) {
      const entry = JSON.parse(line) as BackupLine | { sha256: string };
      if (isFirst) checkHeader(entry as Partial<Header>);
      isFirst = false;
      isWhole = 'sha256' in entry && entry.sha256 === hash.copy().digest('hex');
      hash.update(line);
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
  for await (const entry of readBackup(file)) {
    if ('format' in entry) header = entry;
    else if ('table' in entry) counts[(table = entry.table)] = 0;
    else counts[table] = (counts[table] ?? 0) + entry.rows.length;
  }
  return { ...header, counts };
}
