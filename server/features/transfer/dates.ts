import { addDays, type Day, daysBetween, isDay, wallClock } from '@contract/dates';
import { type DateOrder, dayIn, splitDay, swapped, type WrittenDay } from '@contract/read-day';
import type { Cells } from './cells';
import { BadCell, failCell } from './report';

const TIME = /(?:[T\s]|,\s)\s*\d{1,2}:\d{2}.*$/i;
const ZONED = /^\d{4}-\d{2}-\d{2}[T ](?!00:00)\d{2}:\d{2}[\d:.]*(Z|[+-]\d{2}:?\d{2})$/i;
const EXCEL_DAY_ZERO = '1899-12-30';
const MAX_LENGTH = 60;

export const DATE_COLUMNS = ['start', 'finish', 'bookedOn'] as const;

const writtenIn = (text: string): WrittenDay | null => splitDay(text.slice(0, MAX_LENGTH).replace(TIME, ''));

const dayOf = (written: WrittenDay, order: DateOrder | undefined): Day =>
  dayIn(Number(written.year?.padStart(4, '20')), written.mayBeSwapped && order === 'mdy' ? swapped(written) : written);

/** The order of dates such as 03/04/2027, if the file's other dates settle it. */
export function orderShownBy(texts: readonly string[]): DateOrder | undefined {
  const dates = texts.map(writtenIn).filter((date) => date?.mayBeSwapped);
  const [dayFirst, monthFirst] = (['day', 'month'] as const).map((part) =>
    dates.some((date) => Number(date?.[part]) > 12),
  );
  return dayFirst === monthFirst ? undefined : dayFirst ? 'dmy' : 'mdy';
}

/**
 * A spreadsheet that opens a CSV file of the other order turns 6/7/2027 into the wrong date, and leaves 6/20/2027 as
 * text. Nothing then says which of its dates were swapped.
 */
export function areHalfConverted(texts: readonly string[], isWorkbook: boolean): boolean {
  const dates = texts.flatMap((text) => writtenIn(text) ?? []);
  const converted = dates.filter(({ mayBeSwapped }) => !mayBeSwapped);
  const order = orderShownBy(texts);
  return (
    // In a CSV file, 20/06/2027 beside 10.06.2027 is only someone's typing.
    (order === 'mdy' || (order === 'dmy' && isWorkbook)) &&
    dates.every(({ mayBeSwapped, day, month }) => Boolean(mayBeSwapped) === Math.max(day, month) > 12) &&
    converted.some(({ day, month }) => day !== month)
  );
}

/** Both readings of a date that has two. */
export function readingsOf(text: string): Record<DateOrder, Day> | undefined {
  const written = writtenIn(text);
  if (!written?.mayBeSwapped || !written.year) return undefined;
  const readings = { dmy: dayOf(written, 'dmy'), mdy: dayOf(written, 'mdy') };
  return isDay(readings.dmy) && isDay(readings.mdy) ? readings : undefined;
}

/** The only order in which every row's dates give its count of nights. */
export function orderCountedBy(rows: readonly Cells[]): DateOrder | undefined {
  const fits = (order: DateOrder): boolean =>
    rows.every(({ start = '', finish = '', nights }) => {
      const [first, last] = nights ? [writtenIn(start), writtenIn(finish)] : [];
      return !first || !last || daysBetween(dayOf(first, order), dayOf(last, order)) === Number(nights);
    });
  const [dayFirst, monthFirst] = [fits('dmy'), fits('mdy')];
  return dayFirst === monthFirst ? undefined : dayFirst ? 'dmy' : 'mdy';
}

export const AMBIGUOUS_DATE = {
  ru: 'неясно, где день, а где месяц',
  en: 'the day may come first, or the month. Add --date-order dmy or --date-order mdy',
};

/** A time beside the date is dropped, unless it names its zone: then the day is the hotel's at that moment. */
export function parseDay(cell: string, order: DateOrder | undefined, timeZone: string): Day {
  const instant = ZONED.test(cell) && isDay(cell.slice(0, 10)) ? Date.parse(cell) : NaN;
  if (!Number.isNaN(instant)) return wallClock(instant, timeZone).day;
  // A date cell that lost its format shows Excel's count of days. These are the years 1982 to 2091.
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(cell)) return addDays(EXCEL_DAY_ZERO, Number.parseInt(cell));
  const written = writtenIn(cell);
  if (!written?.year) return failCell('нужна дата, например 10.06.2027', 'expected a date such as 10.06.2027');
  if (written.mayBeSwapped && !order) throw new BadCell(AMBIGUOUS_DATE);
  const date = dayOf(written, order);
  return isDay(date) ? date : failCell('такой даты нет', 'there is no such date');
}
