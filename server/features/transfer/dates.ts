import { addDays, type Day, isDay, wallClock } from '@contract/dates';
import { type DateOrder, dayIn, splitDay, swapped } from '@contract/read-day';
import { BadCell } from './report';

const TIME = /(?:[T\s]|,\s)\s*\d{1,2}:\d{2}.*$/i;
const ZONED = /^\d{4}-\d{2}-\d{2}[T ](?!00:00)\d{2}:\d{2}[\d:.]*(Z|[+-]\d{2}:?\d{2})$/i;
const EXCEL_DAY_ZERO = '1899-12-30';
const MAX_LENGTH = 60;

const withoutTime = (text: string): string => text.slice(0, MAX_LENGTH).replace(TIME, '');

/** The order of dates such as 03/04/2027, if the file's other dates settle it. */
export function orderShownBy(texts: readonly string[]): DateOrder | undefined {
  const dates = texts.map((text) => splitDay(withoutTime(text))).filter((date) => date?.mayBeSwapped);
  const [dayFirst, monthFirst] = (['day', 'month'] as const).map((part) =>
    dates.some((date) => Number(date?.[part]) > 12),
  );
  return dayFirst === monthFirst ? undefined : dayFirst ? 'dmy' : 'mdy';
}

/** A time beside the date is dropped, unless it names its zone: then the day is the hotel's at that moment. */
export function parseDay(cell: string, order: DateOrder | undefined, timeZone: string): Day {
  const instant = ZONED.test(cell) && isDay(cell.slice(0, 10)) ? Date.parse(cell) : NaN;
  if (!Number.isNaN(instant)) return wallClock(instant, timeZone).day;
  // A date cell that lost its format shows Excel's count of days. These are the years 1982 to 2091.
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(cell)) return addDays(EXCEL_DAY_ZERO, Number.parseInt(cell));
  const written = splitDay(withoutTime(cell));
  if (!written?.year) throw new BadCell('expected a date such as 10.06.2027');
  if (written.mayBeSwapped && !order)
    throw new BadCell('the day may come first, or the month. Add --date-order dmy or --date-order mdy');
  const date = dayIn(
    Number(written.year.padStart(4, '20')),
    written.mayBeSwapped && order === 'mdy' ? swapped(written) : written,
  );
  if (!isDay(date)) throw new BadCell('there is no such date');
  return date;
}
