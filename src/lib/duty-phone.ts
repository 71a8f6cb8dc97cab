import { formatPhone, normalizePhone } from '@contract/phone';
import { useHotel } from './hotel';

/** The number to ring when the desk does not answer, in one style however the hotel has written it. */
export function useDutyPhone(): string | null {
  const { duty_phone } = useHotel();
  return duty_phone && formatPhone(normalizePhone(duty_phone) ?? duty_phone);
}
