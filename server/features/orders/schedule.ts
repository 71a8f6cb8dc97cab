import { addDays, instantAt, MINUTE_MS, wallClock, weekdayOf, type Day, type Instant } from '@contract/dates';
import type { Period } from '../../hotel/settings/orders';

/** When something can be ordered for. */
export interface Schedule {
  hours: readonly Period[];
  stepMinutes: number;
  leadMinutes: number;
  daysAhead: number;
  /** How long it lasts: it must end by closing time. 0 for what only has to begin in time. */
  minutes: number;
}

export interface Span {
  starts_at: Instant;
  ends_at: Instant;
}

export function daysOnOffer({ daysAhead }: Schedule, now: Instant, timeZone: string): Day[] {
  const today = wallClock(now, timeZone).day;
  return Array.from({ length: daysAhead + 1 }, (_, index) => addDays(today, index));
}

function startsInPeriodsOf(schedule: Schedule, day: Day, timeZone: string): Instant[] {
  const starts: Instant[] = [];
  for (const { from, to, weekdays } of schedule.hours) {
    if (!weekdays.includes(weekdayOf(day))) continue;
    const closes = instantAt(to > from ? day : addDays(day, 1), to, timeZone);
    const last = closes - Math.max(1, schedule.minutes * MINUTE_MS);
    for (let start = instantAt(day, from, timeZone); start <= last; start += schedule.stepMinutes * MINUTE_MS) {
      starts.push(start);
    }
  }
  return starts;
}

/** Every start that the hours and the notice allow, in order. */
export function startsOnOffer(schedule: Schedule, now: Instant, timeZone: string): Instant[] {
  const today = wallClock(now, timeZone).day;
  const earliest = now + schedule.leadMinutes * MINUTE_MS;
  const horizon = instantAt(addDays(today, schedule.daysAhead + 1), '00:00', timeZone);
  // Yesterday's hours may run past midnight.
  const days = [addDays(today, -1), ...daysOnOffer(schedule, now, timeZone)];
  const starts = new Set(days.flatMap((day) => startsInPeriodsOf(schedule, day, timeZone)));
  return [...starts].filter((start) => start >= earliest && start < horizon).sort((a, b) => a - b);
}

/** The most of `taken` that go on at one moment of `wanted`. Two that follow one another need only one therapist. */
export function mostAtOnce(taken: readonly Span[], wanted: Span): number {
  const overlapping = taken.filter((span) => span.starts_at < wanted.ends_at && span.ends_at > wanted.starts_at);
  const countAt = (moment: Instant): number =>
    overlapping.filter((span) => span.starts_at <= moment && moment < span.ends_at).length;
  return Math.max(0, ...overlapping.map((span) => countAt(Math.max(span.starts_at, wanted.starts_at))));
}
