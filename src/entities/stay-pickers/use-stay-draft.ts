import { useMemo } from 'react';
import { useHotel } from '@/lib/hotel';
import { tonight, type BookingDraft, type StayDraft } from './draft';

export interface StayEditor {
  stay: StayDraft;
  change: (changes: Partial<StayDraft>) => void;
}

/** The draft's stay: tonight for two adults, until something else is chosen or once its dates have passed. */
export function useStayDraft(draft: BookingDraft): StayEditor {
  const { today, night_in_progress } = useHotel();
  const chosen = draft.stay;
  const isCurrent = chosen !== null && chosen.start >= (night_in_progress ?? today);
  const stay = useMemo(() => (isCurrent ? chosen : tonight(today)), [isCurrent, chosen, today]);
  return { stay, change: (changes) => draft.setStay({ ...stay, ...changes }) };
}
