import type { Shift } from '@contract/api/desk-takings';
import { addDays, daysBetween, type Instant, instantAt } from '@contract/dates';
import { FIRST_REPORTED_DAY } from '@contract/periods';
import { today } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';

const MAX_DAYS = 31;

/** When a shift begins and ends by the hotel's clock. A day alone runs from midnight to midnight. */
export function spanOfShift(ctx: Context, shift: Shift): { starts_at: Instant; ends_at: Instant } {
  const { day, from_time = '00:00', to_time = from_time } = shift;
  const { to_day = to_time > from_time ? day : addDays(day, 1) } = shift;
  if (day < FIRST_REPORTED_DAY || day > today(ctx)) {
    throw invalid('day', {
      ru: `нужен день с ${FIRST_REPORTED_DAY} по сегодняшний`,
      en: `expected a day from ${FIRST_REPORTED_DAY} up to today`,
    });
  }
  if (to_day + to_time <= day + from_time) {
    const problem = { ru: 'смена должна кончаться позже, чем началась', en: 'the shift must end after it begins' };
    throw invalid(to_day < day ? 'to_day' : 'to_time', problem, 'dates_reversed');
  }
  if (daysBetween(day, to_day) > MAX_DAYS)
    throw invalid('to_day', { ru: 'не больше месяца за один раз', en: 'at most a month at a time' });
  const { timezone } = ctx.hotel;
  return { starts_at: instantAt(day, from_time, timezone), ends_at: instantAt(to_day, to_time, timezone) };
}
