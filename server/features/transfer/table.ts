import { CsvError, type Options, parse } from 'csv-parse/sync';
import { decodeOwnFile } from '../../hotel/own-files';
import { type Column, COLUMNS, columnsNamed } from './columns';
import { unguard } from './formulas';
import { quoted, refuseFile, type Report } from './report';

export const MAX_IMPORT_BYTES = 50 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 200_000;
const MAX_LINES_ABOVE_HEADER = 50;
const MAX_HEADER_LENGTH = 20_000;
/** Short UTF-8 with a stray byte passes for windows-1251, at about 0.002 or less. */
const DOUBT = 0.0025;
const DELIMITERS = [';', ',', '\t', '|'];
const LINE = /[^\r\n]*(?:\r*\n|\r|$)/g;
const REQUIRED: Column[] = ['number', 'status', 'start', 'category', 'total'];
const SUM_LINE = /^(итого|всего|(grand )?totals?)(?!\p{L})/iu;

export interface Row {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: Partial<Record<Column, string>>;
}

export interface Table {
  /** Each column's heading in this file. */
  headings: Partial<Record<Column, string>>;
  rows: Row[];
}

interface Header {
  offset: number;
  row: number;
  delimiter: string;
  headings: string[];
  columns: (Column | undefined)[];
}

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

/** The header is the line, and its delimiter the one, that gives the most known headings. A title may stand above. */
function findHeader(text: string): Header {
  let best: Header | undefined;
  let most = 1;
  let row = 0;
  for (const { 0: line, index: offset } of text.matchAll(LINE)) {
    if ((row += 1) > MAX_LINES_ABOVE_HEADER) break;
    for (const delimiter of DELIMITERS) {
      const headings = splitLine(line, delimiter).map((heading) => heading.trim());
      const columns = columnsNamed(headings);
      const known = new Set(columns.filter(Boolean)).size;
      if (known > most) [best, most] = [{ offset, row, delimiter, headings, columns }, known];
    }
  }
  if (best) return best;
  throw refuseFile(`No header was found. Expected a row with the columns ${REQUIRED.map(bothNames).join(', ')}.`);
}

const bothNames = (column: Column): string => `"${COLUMNS[column].ru}" (or "${COLUMNS[column].en}")`;

function checkHeader({ row, headings, columns }: Header, report: Report): void {
  const needed: Column[] = [...REQUIRED, columns.includes('nights') ? 'nights' : 'finish'];
  for (const column of needed) {
    if (!columns.includes(column)) report.problem(row, `the column ${bothNames(column)} is missing`);
  }
  columns.forEach((column, index) => {
    const [heading = '', first] = [headings[index], columns.indexOf(column)];
    if (!column && heading) report.remark(row, `the column ${quoted(heading)} is not known, and was left out`);
    if (column && first < index) {
      report.problem(
        row,
        `${quoted(headings[first] ?? '')} and ${quoted(heading)} mean the same. Rename or remove one`,
      );
    }
  });
  if (!columns.includes('paid'))
    report.remark(row, `there is no column ${bothNames('paid')}, so nothing counts as paid`);
  report.assertClean();
}

function parseRecords(text: string, { row, delimiter }: Header): string[][] {
  try {
    return parse(text, { ...dialect(delimiter), to: MAX_IMPORT_ROWS + 2 });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refuseFile(`Row ${row + Number(error.records)}: a quotation mark is opened and not closed.`);
  }
}

function decode(bytes: Buffer, encoding: string | undefined): string {
  if (bytes.length > MAX_IMPORT_BYTES) throw refuseFile('The file is larger than 50 MB. Split it.');
  if (['504b0304', 'd0cf11e0'].includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) {
    throw refuseFile('This is a workbook or an archive. In Excel, use Save As and choose CSV.');
  }
  // Joined files carry a BOM in the middle, and DOS programs end with Ctrl+Z.
  const text = decodeOwnFile('The file', bytes, { encoding, doubt: DOUBT }).replaceAll('\uFEFF', '');
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}

/** Reads a CSV file as people really save it, up to the text of each known cell. */
export function readTable(bytes: Buffer, report: Report, encoding?: string): Table {
  const text = decode(bytes, encoding);
  const header = findHeader(text);
  checkHeader(header, report);
  const [, ...records] = parseRecords(text.slice(header.offset), header);
  if (records.length > MAX_IMPORT_ROWS) throw refuseFile('The file has more than 200,000 rows. Split it.');

  const width = header.headings.findLastIndex(Boolean) + 1;
  // Some programs drop empty cells from a row's end. A row that stops before its sums was cut short.
  const needed = Math.max(...[...REQUIRED, 'paid' as const].map((column) => header.columns.indexOf(column))) + 1;
  const named = (values: string[]): Row['cells'] => {
    const cells: Row['cells'] = {};
    header.columns.forEach((column, index) => column && (cells[column] = values[index] ?? ''));
    return cells;
  };
  const headings = named(header.headings);
  const rows: Row[] = [];
  for (const [index, record] of records.entries()) {
    const row = header.row + index + 1;
    const values = record.map((value) => unguard(value.trim()).trim());
    const cells = named(values);
    const filled = values.filter(Boolean);
    if (filled.length === 0 || (cells.number === headings.number && cells.start === headings.start)) continue;
    if (!cells.status && !cells.category && SUM_LINE.test(filled[0] ?? ''))
      report.remark(row, 'a line of totals was left out');
    else if (values.findLastIndex(Boolean) >= width || values.length < needed) {
      const advice =
        values.length < needed ? 'Is it cut short?' : `Put a value that holds ${quoted(header.delimiter)} in quotes.`;
      report.problem(row, `it has ${values.length} cells, and the header has ${width}. ${advice}`);
    } else rows.push({ row, cells });
  }
  return { headings, rows };
}
