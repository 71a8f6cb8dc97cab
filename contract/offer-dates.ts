import { type Day, isDay } from './dates';

function inYear(year: number, day: string): Day {
  return isDay(`${year}-${day}`) ? `${year}-${day}` : `${year}-02-28`;
}

/** A yearly offer's dates are those of the season under way, or else of the next. */
export function offerDates(
  { from, to }: { from?: string; to?: string },
  today: Day,
): { from: Day | null; to: Day | null } {
  if (!from || !to || from.length !== 'MM-dd'.length) return { from: from ?? null, to: to ?? null };
  const thisYear = Number(today.slice(0, 4));
  const lastYear = inYear(thisYear, to) < today ? thisYear + 1 : thisYear;
  return { from: inYear(from <= to ? lastYear : lastYear - 1, from), to: inYear(lastYear, to) };
}
