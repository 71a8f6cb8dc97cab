import { addDays, type Day, DAY_MS, type Instant, instantAt, wallClock, weekdayOf } from '@contract/dates';
import type { RoomStay } from '../../domain/bookings/stored';
import type { Context } from '../../platform/core/context';

export type StayTimes = Pick<
  RoomStay,
  'status' | 'start' | 'finish' | 'check_in' | 'checked_in_at' | 'checked_out_at' | 'left_on'
>;

/** Monday to Friday. Holidays move from year to year, and are not known. */
function nextWorkingDay(day: Day): Day {
  const next = addDays(day, 1);
  return ['sat', 'sun'].includes(weekdayOf(next)) ? nextWorkingDay(next) : next;
}

export const arrivalDeadline = (arrivedAt: Instant, isFromAbroad: boolean, timeZone: string): Instant =>
  isFromAbroad ? instantAt(nextWorkingDay(wallClock(arrivedAt, timeZone).day), '23:59', timeZone) : arrivedAt + DAY_MS;

export const departureDeadline = (leftOn: Day, timeZone: string): Instant =>
  instantAt(nextWorkingDay(leftOn), '12:00', timeZone);

/** An imported stay may have no record of its check-in. */
export const arrivedAt = ({ hotel }: Context, { checked_in_at, start, check_in }: StayTimes): Instant =>
  checked_in_at ?? instantAt(start, check_in, hotel.timezone);

/** The authorities ask when a guest came and went, and not which nights were sold. */
export const realDays = (ctx: Context, stay: StayTimes): { start: Day; finish: Day } => ({
  start: wallClock(arrivedAt(ctx, stay), ctx.hotel.timezone).day,
  finish: stay.left_on ?? stay.finish,
});
