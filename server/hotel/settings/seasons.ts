import { addDays, type Day, formatDay, isDay, LEAP_YEAR } from '@contract/dates';
import type { Language } from '@contract/language';
import { calendarPeriod } from '@contract/periods';
import { endsBefore, NO_SUCH_DATE, Pattern, type Problem } from './fields';

interface Season {
  from?: string;
  to?: string;
}

export const SeasonDay = Pattern(
  /^(\d{4}-)?(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/,
  'a date: 06-30 or 30.06 for every year, or 2027-06-30 or 30.06.2027',
  { spelling: 'day' },
);

export const isYearly = (day: string | undefined): boolean => day?.length === 'MM-dd'.length;

const withYear = (day: string): Day => (isYearly(day) ? `${LEAP_YEAR}-${day}` : day);

/** A price rule or a promo code may name 31 June. Such a season ends on 30 June, or begins on 1 July. */
function realDay(day: Day, end: keyof Season): Day {
  if (isDay(day)) return day;
  const endOfMonth = calendarPeriod(`${day.slice(0, -2)}01`, 1).to;
  return end === 'to' ? endOfMonth : addDays(endOfMonth, 1);
}

export function formatSeason(season: Season, language: Language): Season {
  const [from, to] = (['from', 'to'] as const).map((end) => {
    const day = season[end];
    return day && formatDay(realDay(withYear(day), end), language, isYearly(day) ? undefined : { dateStyle: 'long' });
  });
  return { from, to };
}

export function checkDaysExist(season: Season, path: Problem['path']): Problem[] {
  const end = (['from', 'to'] as const).find((key) => season[key] && !isDay(withYear(season[key])));
  return end ? [{ path: [...path, end], ...NO_SUCH_DATE }] : [];
}

export function checkSeason(from: string | undefined, to: string | undefined, path: Problem['path']): Problem[] {
  if (from?.length !== to?.length)
    return [
      {
        path,
        message: 'expected both the first and the last day, written the same way',
        text: {
          ru: 'Укажите первый и последний день: оба с годом или оба без года',
          en: 'Give the first and the last day, both with a year or both without',
        },
      },
    ];
  const hasYear = from !== undefined && !isYearly(from);
  return hasYear && to !== undefined && to < from ? [{ path, ...endsBefore(from) }] : [];
}
