import type { AppSettings } from '@contract/api/kiosks';
import { DAY_MS, HOUR_MS, type Instant, MINUTE_MS, minutesOf, wallClock } from '@contract/dates';

/** A kiosk that is busy for this long after the restart time waits for the next night. */
const WINDOW_MS = 2 * HOUR_MS;

const msIntoDay = (time: string): number => minutesOf(time) * MINUTE_MS;

/** True in the two hours after the hotel's restart time, for an app that was already running at that time. */
export function isRestartDue(
  { restart_at, timezone }: Pick<AppSettings, 'restart_at' | 'timezone'>,
  startedAt: Instant,
  now: Instant,
): boolean {
  if (restart_at === null) return false;
  const minutesMs = (msIntoDay(wallClock(now, timezone).time) - msIntoDay(restart_at) + DAY_MS) % DAY_MS;
  const sinceMs = minutesMs + (now % MINUTE_MS);
  return sinceMs < WINDOW_MS && startedAt < now - sinceMs;
}
