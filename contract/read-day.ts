import { addDays, type Day, formatDay, isDay, LEAP_YEAR } from './dates';
import type { Language } from './language';
import { plainText, type Reading, refused } from './reading';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const HALF_YEAR_DAYS = 182;
/** No document is valid for longer, so a two-digit year that lies further ahead belongs to the last century. */
export const LONGEST_TERM_YEARS = 60;
const MONTHS = 'янв|jan фев|feb мар|mar апр|apr ма[йя]|may июн|jun июл|jul авг|aug сен|sep окт|oct ноя|nov дек|dec'
  .split(' ')
  .map((start) => new RegExp(`^(${start})`, 'i'));
/** Before a date that is copied from a letter, or from under the box. */
const WEEKDAY = /^(пн|вт|ср|чт|пт|сб|вс|пон|чет|пят|суб|вос|mon|tue|wed|thu|fri|sat|sun)\p{L}*[.,]* /iu;

/** A date as it is written. The year has two digits or four, or is missing. */
export interface WrittenDay {
  year?: string;
  month: number;
  day: number;
  /** Written with slashes, hyphens or spaces, as Americans also write it, with the month first. */
  mayBeSwapped?: boolean;
}

export function splitDay(typed: string): WrittenDay | null {
  const text = plainText(typed)
    .trim()
    .replace(WEEKDAY, '')
    .replace(/ +/g, ' ')
    .replace(/ ?(г\.?|года?)$/i, '');
  const monthNamed = (name = ''): number => MONTHS.findIndex((month) => month.test(name)) + 1;
  const written = (year: string | undefined, month?: string | number, day?: string): WrittenDay | null =>
    month === 0 ? null : { year, month: Number(month), day: Number(day) };

  let found = /^(\d{4})[-./](\d{1,2})[-./](\d{1,2})$/.exec(text) ?? /^((?:19|20)\d\d)(0\d|1[0-2])(\d\d)$/.exec(text);
  if (found) return written(found[1], found[2], found[3]);
  // A Russian number pad has a comma in place of the point.
  if ((found = /^(\d{1,2})[.,] ?(\d{1,2})(?:(?:[.,] ?| )(\d{4}|\d\d))?\.?$/.exec(text)))
    return written(found[3], found[2], found[1]);
  if ((found = /^(\d{1,2})(?:st|nd|rd|th|-?го|-е)?[ ./-]*(?:of )?(\p{L}{3,})[ .,/-]*(\d{4}|\d\d)?$/iu.exec(text)))
    return written(found[3], monthNamed(found[2]), found[1]);
  if ((found = /^(\p{L}{3,})[ .]+(\d{1,2})(?:st|nd|rd|th)?(?:,? +(\d{4}))?$/iu.exec(text)))
    return written(found[3], monthNamed(found[1]), found[2]);
  if (!(found = /^(\d{1,2})[ /-](\d{1,2})(?:[ /-](\d{4}|\d\d))?$/.exec(text))) return null;
  const [day, month] = [Number(found[1]), Number(found[2])];
  return { year: found[3], month, day, mayBeSwapped: day !== month };
}

export const swapped = (written: WrittenDay): WrittenDay => ({ ...written, month: written.day, day: written.month });

/** It may not exist: check it with `isDay`. */
export function dayIn(year: number, { month, day }: WrittenDay): Day {
  return [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
}

/** What a field knows of the day that it asks for. */
export interface DayContext {
  language: Language;
  today: Day;
  /** Settles a year that is short or missing. A birthday, and a document's dates, have no year to guess. */
  lies: 'ahead' | 'near' | 'birthday' | 'issue' | 'expiry';
  first?: Day;
  last?: Day;
}

function yearOf(written: WrittenDay, { today, lies, first = today }: DayContext): number | null {
  if (written.year?.length === 4) return Number(written.year);
  if (written.year !== undefined) {
    const year = 2000 + Number(written.year);
    if (lies === 'expiry') return year > Number(today.slice(0, 4)) + LONGEST_TERM_YEARS ? year - 100 : year;
    return (lies === 'birthday' || lies === 'issue') && dayIn(year, written) > today ? year - 100 : year;
  }
  if (lies !== 'ahead' && lies !== 'near') return null;
  const from = lies === 'ahead' ? first : addDays(today, -HALF_YEAR_DAYS);
  const year = Number(from.slice(0, 4));
  return dayIn(year, written) < from ? year + 1 : year;
}

/** 31.12.2026 */
export const writeDay = (day: Day): string => day.split('-').reverse().join('.');

/** Reads 31.12.26, 5.3.1990, 31122026, 2026-12-31, 5 марта 1990, March 5, 1990 and the like. */
export function readDay(typed: string, context: DayContext): Reading<Day> {
  const { language, first, last } = context;
  let written = splitDay(typed) ?? splitDay(typed.trim().replace(/^(\d\d)(\d\d)(\d\d|\d{4})$/, '$1.$2.$3'));
  if (!written) return refused('Нужна дата, например 31.12.2026', 'Enter a date, such as 31.12.2026');
  if (written.mayBeSwapped && language === 'en') {
    const [dayFirst, monthFirst] = [dayIn(LEAP_YEAR, written), dayIn(LEAP_YEAR, swapped(written))];
    if (isDay(dayFirst) && isDay(monthFirst)) {
      return refused(
        'Неясно, где день, а где месяц. Напишите дату через точки',
        `${formatDay(dayFirst, 'en')} or ${formatDay(monthFirst, 'en')}? Write it as dd.mm.yyyy`,
      );
    }
    if (isDay(monthFirst)) written = swapped(written);
  }
  const year = yearOf(written, context);
  if (year === null) return refused('Укажите год', 'Add the year');
  const day = dayIn(year, written);
  if (!isDay(day)) return refused('Такой даты нет', 'There is no such date');
  if (first && day < first) return refused(`Не раньше ${writeDay(first)}`, `No earlier than ${writeDay(first)}`);
  if (last && day > last) return refused(`Не позже ${writeDay(last)}`, `No later than ${writeDay(last)}`);
  return { value: day };
}
