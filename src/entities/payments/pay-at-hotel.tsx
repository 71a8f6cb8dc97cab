import { Button } from '@mantine/core';
import { ConciergeBell } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AmountDue } from '@contract/api/payments';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { refresh } from '@/lib/use-api';

const TEXTS = {
  open: { ru: 'Лучше оплачу в отеле', en: 'Pay at the hotel instead' },
  title: { ru: 'Оплатить в отеле?', en: 'Pay at the hotel?' },
  text: {
    ru: 'Мы подтвердим бронь сейчас, а оплатите вы её при заселении.',
    en: 'We will confirm the booking now, and you can pay when you arrive.',
  },
  free: { ru: 'Сейчас отмена бесплатна', en: 'Cancelling now is free' },
  confirm: { ru: 'Забронировать', en: 'Confirm booking' },
} satisfies Texts;

/** Shows the cancellation terms first: a hold is free to drop, but a confirmed booking may not be. */
export function PayAtHotel({ number, due }: { number: string; due: AmountDue }): ReactNode {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  const { cancellation_cost } = due;

  function confirm(): Promise<unknown> {
    const request = { number_booking: number, cancellation_cost };
    return commit('POST /booking/payathotel', request, { about: 'booking' }).finally(() =>
      refresh('POST /payment/due'),
    );
  }

  return (
    <>
      <Button variant="default" leftSection={<ConciergeBell />} onClick={() => setAsking(true)}>
        {t(TEXTS.open)}
      </Button>
      <ConfirmDialog
        opened={isAsking}
        title={t(TEXTS.title)}
        confirmLabel={t(TEXTS.confirm)}
        summary={
          <OutcomeSummary
            outcome={{ to_pay: due.due, paid: due.paid }}
            when="hotel"
            cancelling={cancellation_cost}
            notes={[cancellation_cost === 0 && t(TEXTS.free)]}
          />
        }
        onConfirm={confirm}
        onClose={() => setAsking(false)}
      >
        <p>{t(TEXTS.text)}</p>
      </ConfirmDialog>
    </>
  );
}
