import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { SECOND_MS } from '@contract/dates';
import { flatMapPaced, pace } from '../../platform/db/pace';
import { headerScore, MAX_LINES_ABOVE_HEADER, type Sheet } from './header';
import { BadFile } from './report';
import { unitsOfStyles, withShownCells } from './shown-cells';

export const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;
const MAX_PARTS = 2000;
const MAX_CELLS = 10_000_000;
const ROW_START = /(?=<(?:\w+:)?row\s)/;
const EXCEL_ROWS = 2 ** 20;
/** A byte unpacks to about a thousand at most, so one piece cannot go far past the limit. */
const PIECE_BYTES = 8 * 1024;

const tooLarge = (): BadFile =>
  new BadFile({
    ru: 'Книга слишком велика: больше 100 МБ в распакованном виде или больше 10 млн ячеек. Скопируйте таблицу с бронями в новую книгу или сохраните её как CSV.',
    en: 'The workbook is too large: over 100 MB unpacked, or over 10 million cells. Copy the bookings into a new workbook, or save them as CSV.',
  });

const unreadable = (): BadFile =>
  new BadFile({
    ru: 'Это не книга .xlsx, или она повреждена. Откройте таблицу в Excel и сохраните как .xlsx или CSV.',
    en: 'This is not an .xlsx workbook, or it is damaged. Open the table in Excel, and save it as .xlsx or CSV.',
  });

/** Counts what really comes out, since an archive can understate its sizes. */
async function unpack(bytes: Buffer): Promise<Map<string, Buffer>> {
  const parts = new Map<string, Buffer>();
  let [size, count] = [0, 0];
  const archive = new Unzip((part) => {
    const pieces: Uint8Array[] = [];
    if ((count += 1) > MAX_PARTS) throw tooLarge();
    if (!/\.xml(\.rels)?$/.test(part.name)) return;
    part.ondata = (error, piece, isLast) => {
      if (error) throw error;
      if ((size += piece.length) > MAX_UNPACKED_BYTES) throw tooLarge();
      pieces.push(piece);
      if (isLast) parts.set(part.name, Buffer.concat(pieces));
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let from = 0; from < bytes.length; from += PIECE_BYTES) {
    archive.push(bytes.subarray(from, from + PIECE_BYTES), from + PIECE_BYTES >= bytes.length);
    await pace();
  }
  return parts;
}

/** The reader fills in every cell up to the last row and column, so a few far cells would take all memory. */
async function cellsSpanned(xml: string): Promise<number> {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', digits, end] of xml.matchAll(
    /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g,
  )) {
    if (Number(digits) > EXCEL_ROWS) return Infinity;
    if (!letters) await pace();
    if (!letters || end) continue;
    const column = Array.from(letters).reduce((total, letter) => total * 26 + Number.parseInt(letter, 36) - 9, 0);
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
  }
  return rows * columns;
}

/** The reader sets no limits of its own, so it gets only what has been measured, packed anew. */
async function checked(bytes: Buffer): Promise<Buffer> {
  const parts = await unpack(bytes);
  const units = unitsOfStyles([...parts].find(([name]) => /(^|\/)styles\d*\.xml$/.test(name))?.[1].toString() ?? '');
  let cells = 0;
  for (const [name, part] of parts) {
    if (!part.includes('sheetData')) continue;
    const xml = part.toString();
    if ((cells += await cellsSpanned(xml)) > MAX_CELLS) throw tooLarge();
    const rows = await flatMapPaced(xml.split(ROW_START), (row) => [Buffer.from(withShownCells(row, units))]);
    parts.set(name, Buffer.concat(rows));
  }
  return Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
}

/** A date cell has no zone, and a time with no date falls before 1905. */
function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return typeof cell === 'string' ? cell : typeof cell === 'boolean' ? String(cell) : '';
  const written = new Date(Math.round(cell.getTime() / SECOND_MS) * SECOND_MS).toISOString();
  const [day, time] = [written.slice(0, 10), written.slice(11, 16)];
  return day < '1905' ? time : time === '00:00' ? day : `${day} ${time}`;
}

/** Some programs store 79001112233 as 7.9001112233E10. Past Excel's 15 digits it stays so, and is refused as rounded. */
function parseNumber(stored: string): string {
  const value = Number(stored);
  return Math.abs(value) < 1e15 ? String(Number(value.toFixed(8))) : value.toExponential();
}

/** The sheets of an .xlsx file that have a header. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  const { default: readSheets } = await import('read-excel-file/node');
  const sheets: Sheet[] = [];
  try {
    for (const { sheet: name, data } of await readSheets(await checked(bytes), { parseNumber })) {
      const records = await flatMapPaced(data, (cells) => [cells.map(textOf)]);
      const scores = records.slice(0, MAX_LINES_ABOVE_HEADER).map(headerScore);
      const score = Math.max(0, ...scores);
      const above = scores.indexOf(score);
      if (score > 0) sheets.push({ name, score, row: above + 1, records: records.slice(above) });
    }
  } catch (error) {
    throw error instanceof BadFile ? error : unreadable();
  }
  return sheets;
}
