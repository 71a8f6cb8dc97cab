import { addDays, type Day, daysBetween, nightsOf } from './dates';

/** The first and the last night. */
export interface Period {
  from: Day;
  to: Day;
}

export const FIRST_REPORTED_DAY: Day = '1970-01-01';

export const nightsIn = ({ from, to }: Period): Day[] => nightsOf(from, addDays(to, 1));
export const covers = ({ from, to }: Period, day: Day): boolean => from <= day && day <= to;
/** As `yyyy-MM`. */
export const monthOf = (day: Day): string => day.slice(0, 7);

const monthNumber = (day: Day): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;
const firstDayOf = (month: number): Day =>
  new Date(Date.UTC(Math.floor(month / 12), month % 12)).toISOString().slice(0, 10);
const monthsFrom = (first: number, months: number): Period => ({
  from: firstDayOf(first),
  to: addDays(firstDayOf(first + months), -1),
});

/** The month, the quarter or the year that has `day` in it. */
export function calendarPeriod(day: Day, months: 1 | 3 | 12): Period {
  return monthsFrom(monthNumber(day) - (monthNumber(day) % months), months);
}

/** How many months the period is, or 0 if it begins or ends inside one. */
export function wholeMonthsIn({ from, to }: Period): number {
  return from.endsWith('-01') && addDays(to, 1).endsWith('-01') ? monthNumber(to) - monthNumber(from) + 1 : 0;
}

/** The period before, or after: as many whole months if it is whole months, and otherwise as many nights. */
export function periodBeside(period: Period, side: -1 | 1): Period {
  const { from, to } = period;
  const months = wholeMonthsIn(period);
  if (months > 0) return monthsFrom(monthNumber(from) + side * months, months);
  const nights = side * (daysBetween(from, to) + 1);
  return { from: addDays(from, nights), to: addDays(to, nights) };
}
