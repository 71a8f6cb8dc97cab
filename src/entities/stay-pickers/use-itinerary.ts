import { useMemo } from 'react';
import { useHotel } from '@/lib/hotel';
import { tonight, type BookingDraft, type ItineraryDraft } from './draft';

export interface ItineraryEditor {
  itinerary: ItineraryDraft;
  change: (changes: Partial<ItineraryDraft>) => void;
  /** The account that staff are booking for, whose prices are shown. */
  forGuest?: number;
}

/** The draft's itinerary: tonight for two adults, until something else is chosen or once its dates have passed. */
export function useItinerary(draft: BookingDraft): ItineraryEditor {
  const { today, night_in_progress } = useHotel();
  const chosen = draft.itinerary;
  const isCurrent = chosen !== null && chosen.start >= (night_in_progress ?? today);
  const itinerary = useMemo(() => (isCurrent ? chosen : tonight(today)), [isCurrent, chosen, today]);
  return { itinerary, change: (changes) => draft.setItinerary({ ...itinerary, ...changes }) };
}
