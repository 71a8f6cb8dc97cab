import { FILE_TOO_LARGE, MAX_IMPORT_BYTES } from '@contract/imports';
import { flatMapPaced } from '../../platform/db/pace';
import { readCsv } from './csv';
import { unguard } from './formulas';
import type { Sheet } from './header';
import { BadFile, quoted, type Report } from './report';
import { readWorkbook } from './workbook';

export const MAX_IMPORT_ROWS = 200_000;
const MAX_COLUMNS = 500;
const MAX_HEADING_LENGTH = 200;

export interface Line {
  /** As a spreadsheet numbers it. */
  row: number;
  values: string[];
}

/** A file's cells as text, with nothing understood yet. */
export interface Table extends Pick<Sheet, 'row' | 'delimiter'> {
  /** Those that hold a table. A CSV file has none. */
  sheets: string[];
  /** Null while it is not known which one is meant. */
  sheet: string | null;
  /** No two are alike, unless they are empty. */
  headings: string[];
  lines: Line[];
}

export interface TableOptions {
  encoding?: string;
  sheet?: string;
}

const OLD_EXCEL = '\xd0\xcf\x11\xe0';
/** Other systems give a web page or XML the name .xls. */
const MARKUP = /^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|meta)/i;
const PICTURE_OR_PDF = /^(%PDF|\x89PNG|\xff\xd8\xff|GIF8|RIFF|....ftyp|Rar!|7z\xbc|\{\\rtf)/s;

function sheetsIn(bytes: Buffer, encoding?: string): Promise<Sheet[]> {
  if (bytes.length > MAX_IMPORT_BYTES) throw new BadFile(FILE_TOO_LARGE);
  if (bytes.length === 0) throw new BadFile({ ru: 'Файл пуст.', en: 'The file is empty.' });
  const beginning = bytes.toString('latin1', 0, 100);
  if (beginning.startsWith('PK\x03\x04')) return readWorkbook(bytes);
  if (beginning.startsWith(OLD_EXCEL) || MARKUP.test(beginning)) {
    throw new BadFile({
      ru: 'Это файл в старом формате .xls или книга с паролем. Откройте его в Excel и сохраните как .xlsx без пароля.',
      en: 'This is an old .xls file, or a workbook with a password. Open it in Excel, and save it as .xlsx with no password.',
    });
  }
  if (PICTURE_OR_PDF.test(beginning)) {
    throw new BadFile({
      ru: 'Это не таблица. Нужен файл CSV или .xlsx.',
      en: 'This is not a table. Choose a CSV or .xlsx file.',
    });
  }
  return readCsv(bytes, MAX_IMPORT_ROWS + 2, encoding);
}

/** The named one, or the only one with the best header. Sheets that are alike, such as months, are asked about. */
function pickSheet(sheets: readonly Sheet[], named: string | undefined, report: Report): [Sheet, isSettled: boolean] {
  const [best, next] = sheets.toSorted((a, b) => b.score - a.score);
  if (!best) {
    throw new BadFile({
      ru: 'В файле нет таблицы с бронями. Нужна строка заголовков: номер брони, статус, заезд, выезд, категория, сумма.',
      en: 'No header was found. Expected a row with the columns Booking number, Status, Arrival, Departure, Category and Total, or their Russian names.',
    });
  }
  const chosen = sheets.find(({ name }) => name === named);
  const isClear = best.delimiter !== undefined || (named === undefined && next?.score !== best.score);
  if (chosen ?? isClear) return [chosen ?? best, true];
  report.ask(best.row, {
    ru: 'выберите лист книги',
    en: `name the sheet with --sheet: ${sheets.map(({ name }) => quoted(name)).join(', ')}`,
  });
  return [best, false];
}

function uniqueHeadings(cells: readonly string[]): string[] {
  const headings = cells.map((cell) =>
    cell
      .replace(/[\s\0]+/g, ' ')
      .trim()
      .slice(0, MAX_HEADING_LENGTH),
  );
  return headings
    .slice(0, headings.findLastIndex(Boolean) + 1)
    .map((heading, index) => (heading && headings.indexOf(heading) < index ? `${heading} (${index + 1})` : heading));
}

export async function readTable(bytes: Buffer, report: Report, options: TableOptions = {}): Promise<Table> {
  const sheets = await sheetsIn(bytes, options.encoding);
  const [{ name, row, records, delimiter }, isSettled] = pickSheet(sheets, options.sheet, report);
  const [header = []] = records;
  if (records.length > MAX_IMPORT_ROWS + 1 || header.findLastIndex(Boolean) >= MAX_COLUMNS) {
    throw new BadFile({
      ru: 'В файле больше 200 000 строк или больше 500 столбцов. Разделите его на части.',
      en: 'The file has more than 200,000 rows or 500 columns. Split it.',
    });
  }
  for (const other of sheets.filter((sheet) => isSettled && sheet.name !== name))
    report.remark(row, {
      ru: `лист ${quoted(other.name, 'ru')} пропущен`,
      en: `the sheet ${quoted(other.name)} was left out`,
    });

  let next = row;
  const lines = await flatMapPaced(records, (record) => {
    const line = { row: next++, values: record.map((value) => unguard(value.trim()).trim()) };
    // The header is repeated on each page of a report.
    const isHeader = header.every((heading, index) => heading.trim() === (record[index]?.trim() ?? ''));
    return isHeader || !line.values.some(Boolean) ? [] : [line];
  });
  return {
    sheets: delimiter ? [] : sheets.map((sheet) => sheet.name),
    sheet: isSettled ? name : null,
    row,
    delimiter,
    headings: uniqueHeadings(header),
    lines,
  };
}
