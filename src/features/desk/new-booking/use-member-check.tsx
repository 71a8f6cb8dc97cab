import { Button, Modal, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { NewBooking } from '@contract/api/bookings';
import { foldText, fullName } from '@contract/names';
import { formatPhone, normalizePhone } from '@contract/phone';
import { DialogActions } from '@/components/dialog-actions';
import type { BookingDraft, TypedDetails } from '@/entities/stay-pickers/draft';
import { type Texts, useT } from '@/i18n/translate';
import { type Handover, startFrom } from './desk-draft';

const TEXTS = {
  title: { ru: 'Это бронь для другого человека?', en: 'Is this booking for someone else?' },
  text: {
    ru: 'На киоске вошёл гость {member}, а в брони другие фамилия и телефон. Если оставить как есть, бронь попадёт в его личный кабинет и пройдёт по его цене.',
    en: '{member} was signed in at the kiosk, but the booking has another surname and phone. As it stands, it goes into that account, at that member’s price.',
  },
  points: { ru: 'С его счёта спишется {n, number} GR.', en: '{n, number} GR of their points will be spent.' },
  apart: { ru: 'Оформить отдельно', en: 'Book it separately' },
  agreed: { ru: 'Гость согласен, забронировать', en: 'The member agrees: book it' },
} satisfies Texts;

interface MemberCheck {
  question: ReactNode;
  /** Asks first if staff have typed another person over the member's draft. */
  maySpend: (request: NewBooking) => Promise<boolean>;
}

export function useMemberCheck(draft: BookingDraft, handover: Handover | null): MemberCheck {
  const [t, navigate] = [useT(), useNavigate()];
  const [asked, setAsked] = useState<{ points: number; answer: (isAgreed: boolean) => void } | null>(null);
  const member = handover?.member;

  function isSomeoneElse({ surname, phone }: NewBooking['guest']): boolean {
    // The member may have typed another person's details at the kiosk, and so has agreed already.
    const atKiosk = handover?.seen?.draft.guest as TypedDetails['guest'];
    return ![member, atKiosk].some(
      (known) => foldText(known?.surname ?? '') === foldText(surname) || normalizePhone(known?.phone ?? '') === phone,
    );
  }

  function answer(isAgreed: boolean): void {
    asked?.answer(isAgreed);
    setAsked(null);
  }

  /** Continues with a separate draft, so that the booking is not shown to the guest at the kiosk. */
  function bookApart(): void {
    answer(false);
    const { email, ...guest } = draft.details.guest ?? {};
    const own = {
      id: undefined,
      stay: { ...draft.itinerary, points: 0 },
      guest: email === member?.email ? guest : { ...guest, email },
    };
    void navigate(startFrom({ ...draft.snapshot(), ...own }), { replace: true });
  }

  return {
    maySpend: ({ guest, points = 0 }) =>
      new Promise((resolve) =>
        member && isSomeoneElse(guest) ? setAsked({ points, answer: resolve }) : resolve(true),
      ),
    question: member && asked && (
      <Modal opened title={t(TEXTS.title)} size="36rem" onClose={() => answer(false)}>
        <Stack gap="md">
          <p>
            {t(TEXTS.text, { member: fullName(member) || formatPhone(member.phone) })}{' '}
            {asked.points > 0 && <b>{t(TEXTS.points, { n: asked.points })}</b>}
          </p>
          <DialogActions>
            <Button variant="default" onClick={() => answer(true)}>
              {t(TEXTS.agreed)}
            </Button>
            <Button onClick={bookApart}>{t(TEXTS.apart)}</Button>
          </DialogActions>
        </Stack>
      </Modal>
    ),
  };
}
