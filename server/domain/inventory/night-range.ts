import { addDays, type Day, daysBetween } from '@contract/dates';
import { firstNightOnSale, lastArrival } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';

const MAX_NIGHTS_AT_ONCE = 731;

/** The first and the last night, as staff name them. */
export interface NightRange {
  from: Day;
  to: Day;
}

/** Checks a range of nights that are still ahead, and gives it as a stay's dates. */
export function requireNights(ctx: Context, { from, to }: NightRange): { start: Day; finish: Day } {
  if (to < from) {
    throw invalid(
      'to',
      { ru: 'последняя ночь раньше первой', en: 'the last night is before the first' },
      'dates_reversed',
    );
  }
  if (from < firstNightOnSale(ctx)) {
    throw invalid('from', { ru: 'эта ночь уже прошла', en: 'this night has passed' }, 'date_past');
  }
  if (from > lastArrival(ctx)) {
    throw invalid(
      'from',
      { ru: 'продажи на эти даты ещё не открыты', en: 'these dates are not on sale yet' },
      'date_too_far',
    );
  }
  if (daysBetween(from, to) >= MAX_NIGHTS_AT_ONCE) {
    throw invalid('to', { ru: 'не больше двух лет за один раз', en: 'at most two years at a time' });
  }
  return { start: from, finish: addDays(to, 1) };
}
