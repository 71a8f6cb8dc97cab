import { Readable } from 'node:stream';
import { CsvError, type Options, parse as parser } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { decodeOwnFile } from '../../hotel/own-files';
import { SetupError } from '../../platform/base/setup-error';
import { pace } from '../../platform/db/pace';
import { headerScore, MAX_LINES_ABOVE_HEADER, type Sheet } from './header';
import { BadFile } from './report';

const MAX_HEADER_LENGTH = 20_000;
/** Short UTF-8 with a stray byte passes for windows-1251, at about 0.002 or less. */
const DOUBT = 0.0025;
const DELIMITERS = [';', ',', '\t', '|'];
const LINE = /[^\r\n]*(?:\r*\n|\r|$)/g;
const PIECE_BYTES = 4 * 1024;

const dialect = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
});

function splitLine(line: string, delimiter: string): string[] {
  try {
    return parse(line.slice(0, MAX_HEADER_LENGTH), dialect(delimiter))[0] ?? [];
  } catch {
    return [];
  }
}

interface Header {
  offset: number;
  row: number;
  delimiter: string;
  score: number;
}

/** The line, and the delimiter, that look most like a header. */
function findHeader(text: string): Header | undefined {
  let best: Header | undefined;
  let row = 0;
  for (const { 0: line, index: offset } of text.matchAll(LINE)) {
    if ((row += 1) > MAX_LINES_ABOVE_HEADER) break;
    for (const delimiter of DELIMITERS) {
      const score = headerScore(splitLine(line, delimiter));
      if (score > (best?.score ?? 0)) best = { offset, row, delimiter, score };
    }
  }
  return best;
}

function decode(bytes: Buffer, encoding: string | undefined): string {
  try {
    // Joined files carry a BOM in the middle, and DOS programs end with Ctrl+Z.
    const text = decodeOwnFile('The file', bytes, { encoding, doubt: DOUBT }).replaceAll('\uFEFF', '');
    return text.endsWith('\x1a') ? text.slice(0, -1) : text;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    throw new BadFile({
      ru: 'Текст файла не читается: он повреждён, или это не таблица. Откройте его в Excel и сохраните как .xlsx или «CSV UTF-8».',
      en: `${error.message} If it is not a table, choose a CSV or .xlsx file.`,
    });
  }
}

async function* piecesOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let from = 0; from < bytes.length; from += PIECE_BYTES) {
    yield bytes.subarray(from, from + PIECE_BYTES);
    await pace();
  }
}

/** Reads a CSV file as people really save it, up to `maxRecords`. Without a header there is no sheet. */
export async function readCsv(bytes: Buffer, maxRecords: number, encoding?: string): Promise<Sheet[]> {
  const text = decode(bytes, encoding);
  const header = findHeader(text);
  if (!header) return [];
  const { offset, ...sheet } = header;
  const records: string[][] = [];
  try {
    const pieces = Readable.from(piecesOf(Buffer.from(text.slice(offset))));
    for await (const record of pieces.pipe(parser(dialect(sheet.delimiter))))
      if (records.push(record as string[]) === maxRecords) break;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = sheet.row + Number(error.records);
    throw new BadFile({
      ru: `Строка ${row}: кавычка открыта и не закрыта.`,
      en: `Row ${row}: a quotation mark is opened and not closed.`,
    });
  }
  return [{ ...sheet, name: '', records }];
}
