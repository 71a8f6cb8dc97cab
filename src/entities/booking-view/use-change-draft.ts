import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Booking } from '@contract/api/bookings';
import { randomKey } from '@/lib/idempotency';
import { Kept } from '@/lib/kept';
import { type ChangeDraft, draftOf } from './change-draft';

interface Begun {
  id: string;
  /** The draft belongs to the booking as it was when editing began, and the server is told that version. */
  version: Booking['version'];
  draft: ChangeDraft;
}

interface ChangeInProgress extends Omit<Begun, 'id'> {
  edit: (changes: Partial<ChangeDraft>) => void;
  isReviewing: boolean;
  review: () => void;
  leaveReview: () => void;
}

/** A change outlasts a reload and ends with its screen. Its comparison is a step in the history, so that Back works. */
export function useChangeDraft(booking: Booking): ChangeInProgress {
  const [{ search, state }, navigate] = [useLocation(), useNavigate()];
  const [kept] = useState(() => new Kept<Begun>(`booking-change ${booking.number_booking}`));
  const [begun, setBegun] = useState((): Begun => {
    const saved = kept.read();
    const { version } = booking;
    return saved?.version === version ? saved : { id: randomKey(), version, draft: draftOf(booking) };
  });
  useEffect(() => () => kept.forget(), [kept]);
  useEffect(() => kept.write(begun), [kept, begun]);
  const { id, version, draft } = begun;
  return {
    version,
    draft,
    edit: (changes) => setBegun({ ...begun, draft: { ...draft, ...changes } }),
    isReviewing: (state as { reviewing?: string } | null)?.reviewing === id,
    review: () => void navigate({ search }, { state: { reviewing: id } }),
    leaveReview: () => void navigate({ search }, { replace: true }),
  };
}
