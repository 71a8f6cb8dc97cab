import { useSearchParams } from 'react-router-dom';
import type { Shift } from '@contract/api/desk-takings';
import { isDay } from '@contract/dates';
import { useHotel } from '@/lib/hotel';

/** The address keeps the day, the shift and the member of staff, so they outlast a visit to a booking. */
export function useShift(): [Shift, (shift: Shift) => void] {
  const { today } = useHotel();
  const [query, setQuery] = useSearchParams();
  const named = (field: keyof Shift): string | undefined => query.get(field) ?? undefined;
  const day = named('day') ?? '';
  const shift = {
    day: isDay(day) ? day : today,
    from_time: named('from_time'),
    to_day: named('to_day'),
    to_time: named('to_time'),
    staff_id: Number(named('staff_id')) || undefined,
  };
  function choose(next: Shift): void {
    const given = Object.entries(next).filter(([, value]) => value !== undefined);
    setQuery(Object.fromEntries(given.map(([field, value]) => [field, String(value)])), { replace: true });
  }
  return [shift, choose];
}
