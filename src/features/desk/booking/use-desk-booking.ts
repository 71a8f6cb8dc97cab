import { useParams } from 'react-router-dom';
import type { DeskBooking } from '@contract/api/desk-booking';
import { useApi, type Reply } from '@/lib/use-api';

/** The booking that the address names, kept live. */
export function useDeskBooking(): Reply<DeskBooking> {
  const { id = '' } = useParams();
  return useApi('GET /desk/booking', { number_booking: id }, { live: ['booking', 'order'], quiet: true });
}
