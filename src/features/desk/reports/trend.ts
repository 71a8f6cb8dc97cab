import type { Performance, PeriodFigures } from '@contract/api/desk-reports';
import type { Day } from '@contract/dates';
import { type Period, wholeMonthsIn } from '@contract/periods';

/** A night, or a month named by its first day. */
export type Step = Performance & { day: Day };

/** Beyond a quarter there are too many nights to read. Only whole months can be set beside other months. */
export const goesByMonth = (period: Period): boolean => wholeMonthsIn(period) > 3;

export function stepsOf(figures: PeriodFigures, byMonth: boolean): Step[] {
  return byMonth
    ? figures.by_month.map((row) => ({ ...row, day: `${row.month}-01` }))
    : figures.by_night.map((row) => ({ ...row, day: row.night }));
}
