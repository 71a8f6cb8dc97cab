import { type Day, instantAt } from '@contract/dates';
import { serverNow, useHotel } from '@/lib/hotel';

/** Whether check-in time on `start` has come, so that a guest who books now can have the room at once. */
export function useIsWalkIn(start: Day): boolean {
  const { check_in, timezone } = useHotel();
  return serverNow() >= instantAt(start, check_in, timezone);
}
