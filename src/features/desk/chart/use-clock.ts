import { useHotel } from '@/lib/hotel';
import type { Clock } from './moves';

export function useClock(): Clock {
  const { today, night_in_progress } = useHotel();
  return { today, tonight: night_in_progress ?? today };
}
