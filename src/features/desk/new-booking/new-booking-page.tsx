import { Alert } from '@mantine/core';
import { UserRoundPen } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import type { NewBooking } from '@contract/api/bookings';
import { fullName } from '@contract/names';
import { formatPhone } from '@contract/phone';
import { BookingFlow } from '@/entities/booking-flow/booking-flow';
import { BookingDraft } from '@/entities/stay-pickers/draft';
import { type Texts, useT } from '@/i18n/translate';
import { randomKey } from '@/lib/idempotency';
import { notices } from '@/lib/notices';
import { bookingPath } from '@/lib/paths';
import { keptDraft, keptHandover } from './desk-draft';
import { useKioskNews } from './use-kiosk-news';
import { useMemberCheck } from './use-member-check';

const TEXTS = {
  onBehalf: {
    ru: 'Вы бронируете от имени гостя. Бронь появится в его личном кабинете, когда он войдёт по своему телефону.',
    en: 'You are booking for a guest. The booking appears in the guest’s account when they sign in with their phone.',
  },
  fromKiosk: {
    ru: 'Это бронь, которую гость начал на киоске. Проверьте её вместе и подтвердите.',
    en: 'This is the booking that the guest began at the kiosk. Check it together and confirm.',
  },
  ofMember: {
    ru: 'Гость вошёл как {name}, поэтому действуют его цена участника и баллы.',
    en: 'The guest was signed in as {name}, so their member’s price and points apply.',
  },
  saved: { ru: 'Бронь сохранена', en: 'Booking saved' },
} satisfies Texts;

function DeskDraft({ name }: { name: string }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const [draft] = useState(() => new BookingDraft(keptDraft(name).read(), keptDraft(name)));
  const [handover] = useState(() => keptHandover(name).read());
  const member = handover?.member ?? null;
  const { news, isUpToDate } = useKioskNews(name);
  const { question, maySpend } = useMemberCheck(draft, handover);
  const mayBook = async (request: NewBooking): Promise<boolean> => (await isUpToDate()) && maySpend(request);

  // Leaving the screen discards the draft. A reload skips this clean-up, so the draft survives it.
  useEffect(
    () => () => {
      draft.clear();
      keptHandover(name).forget();
    },
    [draft, name],
  );

  function onBooked(number: string, wasBooked: boolean): void {
    if (!wasBooked) notices.success(TEXTS.saved);
    void navigate(bookingPath(number), { replace: true });
  }

  return (
    <>
      <Alert role="note" icon={<UserRoundPen />} py="xs" w="100%" maw="86rem" mx="auto">
        {t(handover ? TEXTS.fromKiosk : TEXTS.onBehalf)}{' '}
        {member && t(TEXTS.ofMember, { name: fullName(member) || formatPhone(member.phone) })}
      </Alert>
      {news}
      <BookingFlow onBehalf={{ draft, member, onBooked, mayBook }} />
      {question}
    </>
  );
}

/** The guests' own booking screens, used on a guest's behalf. */
export function NewBookingPage(): ReactNode {
  const [query] = useSearchParams();
  const name = query.get('draft');
  if (name) return <DeskDraft key={name} name={name} />;
  return <Navigate replace to={`?${new URLSearchParams([...query, ['draft', randomKey()]]).toString()}`} />;
}
