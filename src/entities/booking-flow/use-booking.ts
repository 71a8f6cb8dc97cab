import { useState } from 'react';
import type { Booking, NewBooking } from '@contract/api/bookings';
import type { BookingOutline } from '@contract/api/kiosks';
import type { BookingDraft } from '@/entities/stay-pickers/draft';
import { type Texts, useT } from '@/i18n/translate';
import { ApiError, isRefusal } from '@/lib/api-error';
import { commit, useResumed } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { isKiosk } from '@/lib/platform';
import { primeReply, refresh } from '@/lib/use-api';

const TEXTS = { notSaved: { ru: 'Бронирование не сохранено', en: 'Booking not saved' } } satisfies Texts;

interface Endings {
  /** `wasBooked`: another screen had booked this very stay first. */
  onBooked: (number: string, wasBooked: boolean) => void;
  onSoldOut: () => void;
}

interface BookingCommand {
  book: (request: NewBooking) => Promise<void>;
  /** The page was reloaded while it waited for an answer, and is finding that out. */
  isResuming: boolean;
  /** The booking that another screen made from this draft, until the user decides whether to make a second one. */
  taken: BookingOutline | null;
  forgetTaken: () => void;
}

/** Sends a draft to be booked, and resumes that request if the page was reloaded at any step. */
export function useBooking(draft: BookingDraft, { onBooked, onSoldOut }: Endings): BookingCommand {
  const t = useT();
  const [taken, setTaken] = useState<BookingOutline | null>(null);
  const options = { about: 'booking', failure: null, draft: draft.id } as const;

  function showTaken(made: BookingOutline, message: string, asked?: NewBooking): void {
    const stands = made.status !== 'cancelled' && made.status !== 'expired';
    const isSame = made.start === asked?.start && made.finish === asked.finish && made.total === asked.total;
    // A kiosk may not open what the desk has booked.
    if (!stands || !isSame || isKiosk) return setTaken(made);
    notices.warning(message);
    onBooked(made.number_booking, true);
  }

  async function settle(booking: Promise<Booking>, asked?: NewBooking): Promise<void> {
    try {
      const made = await booking;
      primeReply('POST /booking/mybooking', { number_booking: made.number_booking }, made);
      onBooked(made.number_booking, false);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === 'already_booked') return showTaken(error.details as BookingOutline, error.message, asked);
      notices.error(error.isOutcomeUnknown ? error.message : `${t(TEXTS.notSaved)}. ${error.message}`);
      if (isRefusal(error, 'sold_out')) onSoldOut();
      else void refresh('POST /booking/quote');
      throw error;
    }
  }

  return {
    book: (request) => settle(commit('POST /booking/newbooking', request, { ...options, draft: draft.id }), request),
    isResuming: useResumed('POST /booking/newbooking', options, settle),
    taken,
    forgetTaken: () => setTaken(null),
  };
}
