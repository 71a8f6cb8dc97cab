import type { Period } from '@contract/api/desk-reports';
import { addDays, type Day, daysBetween, nightsOf } from '@contract/dates';
import { invalid } from '../../platform/base/refusal';

const MAX_NIGHTS = 3660;

export const nightsIn = ({ from, to }: Period): Day[] => nightsOf(from, addDays(to, 1));
export const monthOf = (day: Day): string => day.slice(0, 7);

export function assertPeriod({ from, to }: Period): void {
  if (to < from) {
    const problem = { ru: 'последняя ночь раньше первой', en: 'the last night is before the first' };
    throw invalid('to', problem, 'dates_reversed');
  }
  if (daysBetween(from, to) >= MAX_NIGHTS)
    throw invalid('to', { ru: 'не больше десяти лет за один раз', en: 'at most ten years at a time' });
}

/** Whole months are set beside as many whole months, and any other period beside as many nights. */
export function periodBefore(period: Period): Period {
  const { from, to } = period;
  const nights = nightsIn(period);
  const last = addDays(from, -1);
  if (!from.endsWith('-01') || !addDays(to, 1).endsWith('-01'))
    return { from: addDays(from, -nights.length), to: last };
  const first = new Date(from);
  first.setUTCMonth(first.getUTCMonth() - new Set(nights.map(monthOf)).size);
  return { from: first.toISOString().slice(0, 10), to: last };
}
