import { type Day, instantAt } from '@contract/dates';
import { useHotel } from '@/lib/hotel';
import { serverNow } from '@/lib/server-time';

/** Whether check-in time on `start` has come, so that a guest who books now can have the room at once. */
export function useIsWalkIn(start: Day): boolean {
  const { check_in, timezone } = useHotel();
  return serverNow() >= instantAt(start, check_in, timezone);
}
