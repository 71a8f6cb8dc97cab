import type { ImportChoices } from '@contract/api/imports';
import { type Day, daysBetween } from '@contract/dates';
import { sum } from '@contract/money';
import type { DateOrder } from '@contract/read-day';
import type { Context } from '../../platform/core/context';
import { flatMapPaced } from '../../platform/db/pace';
import { type Cells, headingsOf, type Row, rowsOf } from './cells';
import { orderNamedBy } from './columns';
import { AMBIGUOUS_DATE, areHalfConverted, DATE_COLUMNS, orderCountedBy, orderShownBy, readingsOf } from './dates';
import { type BookingRows, groupRows } from './group';
import { bothNames, checkColumns, matchColumns, type MatchedColumn } from './match-columns';
import { askAboutValues, glossariesFor } from './match-values';
import { layoutOf, mergeChoices, recallChoices } from './memory';
import { BadFile, quoted, Report } from './report';
import { type Reading, readRow } from './rows';
import { systemOf } from './systems';
import { readTable, type Table } from './table';

const MAX_ROOM_NIGHTS = 1_000_000;

/** A date of the file that can be read in two ways, and the way that holds. */
interface DateDoubt extends Record<DateOrder, Day> {
  sample: string;
  order: DateOrder | null;
}

/** How a file was read. Whatever is still open is in the report. */
export interface Understood {
  table: Pick<Table, 'sheets' | 'sheet'> & { rowCount: number };
  layout: string;
  isRemembered: boolean;
  columns: MatchedColumn[];
  reading: Reading;
  dates: DateDoubt | null;
  bookings: BookingRows[];
  /** Every booking number of the file, of rows that were left out too. */
  numbers: Set<string>;
}

const HALF_CONVERTED = {
  ru: 'похоже, Excel поменял местами день и месяц в части дат: одни стали датами, а другие остались текстом. Загрузите исходный файл, не пересохраняя его, или запишите все даты одинаково',
  en: 'a spreadsheet seems to have swapped the day and the month in some dates, and left the others as text. Import the original file, or write all the dates in one way',
};

/** The user's word now comes first, then what the file itself shows, and only then what held for an earlier file. */
function settleDates(
  rows: readonly Row[],
  headings: Cells,
  now: ImportChoices,
  ever: ImportChoices,
  report: Report,
): [DateOrder | undefined, DateDoubt | null] {
  const texts = [...new Set(rows.flatMap(({ cells }) => DATE_COLUMNS.map((column) => cells[column] ?? '')))];
  const sample = texts.find(readingsOf);
  const order =
    now.date_order ??
    orderShownBy(texts) ??
    DATE_COLUMNS.map((column) => orderNamedBy(headings[column] ?? '')).find(Boolean) ??
    (sample ? orderCountedBy(rows.map(({ cells }) => cells)) : undefined) ??
    ever.date_order;
  const readings = sample ? readingsOf(sample) : undefined;
  if (!sample || !readings) return [order, null];
  const first = rows.find(({ cells }) => DATE_COLUMNS.some((column) => cells[column] === sample));
  const heading = headings[DATE_COLUMNS.find((column) => first?.cells[column] === sample) ?? 'start'];
  if (!order) {
    report.ask(first?.row ?? 0, {
      ru: `${heading} ${quoted(sample, 'ru')}: ${AMBIGUOUS_DATE.ru}`,
      en: `${heading} ${quoted(sample)}: ${AMBIGUOUS_DATE.en}`,
    });
  }
  return [order, { sample, ...readings, order: order ?? null }];
}

function remarkOnPayment({ headings, isPrepaid, report }: Reading, row: number): void {
  if (headings.paid ?? headings.due) return;
  report.remark(
    row,
    isPrepaid
      ? { ru: 'все брони считаются оплаченными полностью', en: 'every booking counts as paid in full' }
      : {
          ru: 'столбца «Оплачено» нет, поэтому брони считаются неоплаченными',
          en: `there is no column ${bothNames('paid')}, so nothing counts as paid`,
        },
  );
}

/** Reads a file up to its bookings. It opens no transaction. */
export async function understandFile(
  ctx: Context,
  file: Buffer,
  made: ImportChoices,
  report: Report,
  encoding?: string,
): Promise<Understood> {
  const { hotel } = ctx;
  const table = await readTable(file, report, { encoding, sheet: made.sheet });
  const system = systemOf(table.headings);
  const layout = layoutOf(table.headings, system);
  const remembered = await recallChoices(ctx, layout);
  const choices = mergeChoices(remembered, made);
  const columns = matchColumns(table, hotel, system, choices);
  const headings = headingsOf(columns);
  const isReadable = checkColumns(columns, table.row, report);
  const rows = isReadable ? await rowsOf(table, columns, report) : [];
  const [dateOrder, dates] = settleDates(rows, headings, made, choices, report);
  const stayDates = new Set(rows.flatMap(({ cells: { start = '', finish = '' } }) => [start, finish]));
  if (areHalfConverted([...stayDates], table.delimiter === undefined)) report.problem(table.row, HALF_CONVERTED);
  const reading: Reading = {
    ...glossariesFor(hotel, system, choices),
    hotel,
    headings,
    report,
    system,
    dateOrder,
    source: choices.source?.trim() ?? (system?.isSite ? system.name : ''),
    isPrepaid: choices.is_prepaid ?? system?.paysOut ?? false,
    // A hotel can mend its own table, but hardly what another system has stored.
    skipsBadContacts: choices.skips_bad_contacts ?? system !== undefined,
  };
  if (isReadable) remarkOnPayment(reading, table.row);
  // Until the order of day and month is known, a row's errors may be false, so they are not reported.
  const rowReading = dates?.order === null ? { ...reading, report: new Report() } : reading;
  const rooms = await flatMapPaced(rows, (row) => readRow(row, rowReading));
  askAboutValues(reading, hotel, headings, table.row, report);
  if (sum(rooms.map(({ start, finish }) => daysBetween(start, finish))) > MAX_ROOM_NIGHTS) {
    throw new BadFile({
      ru: 'В файле больше 1 000 000 номеро-ночей. Разделите его на части.',
      en: 'The file holds more than 1,000,000 room-nights. Split it.',
    });
  }
  const bookings = groupRows(rooms, report);
  const numbers = new Set([
    ...rows.map(({ cells }) => cells.number?.replace(/[.,]0$/, '') ?? ''),
    ...rooms.map(({ number }) => number),
  ]);
  const outline = { sheets: table.sheets, sheet: table.sheet, rowCount: table.lines.length };
  return { table: outline, layout, isRemembered: remembered !== undefined, columns, reading, dates, bookings, numbers };
}
