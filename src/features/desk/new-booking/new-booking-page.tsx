import { Alert } from '@mantine/core';
import { UserRoundPen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Instant } from '@contract/dates';
import { BookingFlow } from '@/entities/booking-flow/booking-flow';
import { useT, type Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import { notices } from '@/lib/notices';
import { bookingPath } from '@/lib/paths';

const TEXTS = {
  onBehalf: {
    ru: 'Вы бронируете от имени гостя. Бронь появится в его личном кабинете, когда он войдёт по своему телефону.',
    en: "You are booking for a guest. The booking appears in the guest's account when they sign in with their phone.",
  },
  fromKiosk: {
    ru: 'Это бронь, которую гость начал на киоске. Проверьте её вместе и подтвердите.',
    en: 'This is the booking that the guest began at the kiosk. Check it together and confirm.',
  },
  saved: { ru: 'Бронь сохранена', en: 'The booking is saved' },
} satisfies Texts;

interface OpenedDraft {
  draft: unknown;
  callId: number;
  openedAt: Instant;
}

/** The guests' own booking screens, used on a guest's behalf. */
export function NewBookingPage(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const given = useLocation().state as OpenedDraft | null;
  // Each step is a new entry in the history, without the state that the first one came with.
  const [opened, setOpened] = useState(given);
  if (given && given.openedAt !== opened?.openedAt) setOpened(given);

  function showBooking(number: string): void {
    // The kiosk still shows the same form, and must not book it again.
    if (opened) api('POST /desk/calls/close', { id: opened.callId, booked: true }).catch(console.warn);
    notices.success(TEXTS.saved);
    void navigate(bookingPath(number), { replace: true });
  }

  return (
    <>
      <Alert role="note" icon={<UserRoundPen />} py="xs" w="100%" maw="86rem" mx="auto">
        {t(opened ? TEXTS.fromKiosk : TEXTS.onBehalf)}
      </Alert>
      <BookingFlow key={opened?.openedAt} onBehalf draft={opened?.draft} onBooked={showBooking} />
    </>
  );
}
