import { addDays, isDay, wallClock, type Day } from '@contract/dates';
import { BadCell } from './report';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const MONTHS = 'янв|jan фев|feb мар|mar апр|apr ма[йя]|may июн|jun июл|jul авг|aug сен|sep окт|oct ноя|nov дек|dec'
  .split(' ')
  .map((start) => new RegExp(`^(${start})`, 'i'));
const TIME = /(?:[T\s]|,\s)\s*\d{1,2}:\d{2}.*$/i;
const ZONED = /^\d{4}-\d{2}-\d{2}[T ](?!00:00)\d{2}:\d{2}[\d:.]*(Z|[+-]\d{2}:?\d{2})$/i;
const SLASHED = /^(\d{1,2})[/-](\d{1,2})[/-](\d{4}|\d{2})$/;
const EXCEL_DAY_ZERO = '1899-12-30';
const MAX_LENGTH = 60;

const withoutTime = (text: string): string =>
  text
    .slice(0, MAX_LENGTH)
    .replace(TIME, '')
    .replace(/\s*(г\.?|года)$/i, '')
    .trim();

/** The order of dates such as 03/04/2027, if the file's other dates settle it. */
export function orderShownBy(texts: readonly string[]): DateOrder | undefined {
  const dates = texts.map((text) => SLASHED.exec(withoutTime(text)));
  const [dayFirst, monthFirst] = [1, 2].map((place) => dates.some((date) => Number(date?.[place]) > 12));
  return dayFirst === monthFirst ? undefined : dayFirst ? 'dmy' : 'mdy';
}

type Parts = [year?: string, month?: string | number, day?: string];

function partsOf(text: string, order: DateOrder | undefined): Parts {
  const monthNamed = (name = ''): number => MONTHS.findIndex((month) => month.test(name)) + 1;
  let found = /^(\d{4})[-./](\d{1,2})[-./](\d{1,2})$/.exec(text) ?? /^(\d{4})(\d{2})(\d{2})$/.exec(text);
  if (found) return [found[1], found[2], found[3]];
  if ((found = /^(\d{1,2})\. ?(\d{1,2})\. ?(\d{4}|\d{2})$/.exec(text))) return [found[3], found[2], found[1]];
  if ((found = /^(\d{1,2})[\s./-]+(\p{L}{3,})[\s.,/-]+(\d{4}|\d{2})$/u.exec(text)))
    return [found[3], monthNamed(found[2]), found[1]];
  if ((found = /^(\p{L}{3,})[\s.]+(\d{1,2}),?\s+(\d{4})$/u.exec(text)))
    return [found[3], monthNamed(found[1]), found[2]];
  if (!(found = SLASHED.exec(text))) return [];
  if (!order && Number(found[1]) !== Number(found[2])) {
    throw new BadCell('the day may come first, or the month. Add --date-order dmy or --date-order mdy');
  }
  return order === 'mdy' ? [found[3], found[1], found[2]] : [found[3], found[2], found[1]];
}

/** A time beside the date is dropped, unless it names its zone: then the day is the hotel's at that moment. */
export function parseDay(cell: string, order: DateOrder | undefined, timeZone: string): Day {
  const instant = ZONED.test(cell) && isDay(cell.slice(0, 10)) ? Date.parse(cell) : NaN;
  if (!Number.isNaN(instant)) return wallClock(instant, timeZone).day;
  // A date cell that lost its format shows Excel's count of days. These are the years 1982 to 2091.
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(cell)) return addDays(EXCEL_DAY_ZERO, Number.parseInt(cell));
  const [year, month, day] = partsOf(withoutTime(cell), order);
  if (!year || !month || !day) throw new BadCell('expected a date such as 10.06.2027');
  const date = `${year.padStart(4, '20')}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (!isDay(date)) throw new BadCell('there is no such date');
  return date;
}
