import { Alert, Button } from '@mantine/core';
import { CalendarMinus, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { addDays, daysBetween } from '@contract/dates';
import { OWED_TO_GUEST } from '@contract/statement';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { OutcomeSummary } from '@/entities/prices/outcome-summary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { useApi } from '@/lib/use-api';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  checkOutTitle: { ru: 'Выезд', en: 'Check-out' },
  checkOut: { ru: 'Оформить выезд', en: 'Check out' },
  checkOutOwing: { ru: 'Оформить с долгом', en: 'Check out unpaid' },
  checkedOut: { ru: 'Выезд оформлен', en: 'The guest is checked out' },
  unpaid: { ru: 'Счёт не оплачен: {sum}', en: 'The bill is unpaid: {sum}' },
  unpaidHint: { ru: 'Долг останется в списке «Ждём оплату».', en: 'A debt stays on the Unpaid list.' },
  takePayment: { ru: 'Принять оплату', en: 'Take a payment' },
  settled: { ru: 'Счёт оплачен полностью', en: 'The bill is paid in full' },

  early: { ru: 'Ранний выезд: по брони ещё {nights}', en: 'An early departure frees {nights}' },
  earlyHint: {
    ru: 'Номер снова поступит в продажу, а счёт останется прежним, если его не пересчитать.',
    en: 'The room goes back on sale. The bill stays as it is unless you recalculate it.',
  },
  recalculate: { ru: 'Пересчитать', en: 'Recalculate' },
  undoTitle: { ru: 'Отменить выезд?', en: 'Undo the check-out?' },
  undo: { ru: 'Вернуть гостя в номер', en: 'Put the guest back' },
  undoHint: {
    ru: 'Гость снова будет числиться проживающим, а баллы за это проживание спишутся до следующего выезда.',
    en: 'The guest is in the house again, and the points for this stay are taken back until the next check-out.',
  },
  noShowTitle: { ru: 'Гость не приехал?', en: 'The guest did not arrive?' },
  noShow: { ru: 'Отметить незаезд', en: 'Mark a no-show' },
  noShowHint: {
    ru: 'Номер поступит в продажу, и вернуть эту бронь будет нельзя. Штраф можно снять в счёте.',
    en: 'The room goes back on sale, and this cannot be undone. You can waive a penalty on the bill.',
  },
} satisfies Texts;

export function CheckOutDialog({ page, onClose, onOpen }: DialogProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const { today } = useHotel();
  const { send, news } = useCommand(page);
  const { due, refund_due: refundDue } = page.bill;
  const { start, finish } = page.booking;
  const isUnpaid = due > 0;

  async function checkOut(): Promise<void> {
    await send('POST /desk/booking/check-out', { allow_unpaid: isUnpaid });
    notices.success(TEXTS.checkedOut);
  }

  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.checkOutTitle)}
      confirmLabel={t(isUnpaid ? TEXTS.checkOutOwing : TEXTS.checkOut)}
      danger={isUnpaid}
      onConfirm={checkOut}
      onClose={onClose}
    >
      {news}
      {isUnpaid && (
        <Alert color="yellow" icon={<TriangleAlert />} title={t(TEXTS.unpaid, { sum: format.money(due) })}>
          <p>{t(TEXTS.unpaidHint)}</p>
          <Button mt="sm" onClick={() => onOpen('payment')}>
            {t(TEXTS.takePayment)}
          </Button>
        </Alert>
      )}
      {due === 0 && refundDue === 0 && <Alert color="green" icon={<CircleCheck />} title={t(TEXTS.settled)} />}
      {refundDue > 0 && (
        <Alert color="yellow" icon={<TriangleAlert />} title={`${t(OWED_TO_GUEST)} ${format.money(refundDue)}`} />
      )}
      {finish > today && finish > addDays(start, 1) && (
        <Alert
          icon={<CalendarMinus />}
          title={t(TEXTS.early, { nights: format.count('nights', daysBetween(today, finish)) })}
        >
          <p>{t(TEXTS.earlyHint)}</p>
          <Button mt="sm" variant="default" onClick={() => onOpen('shorten')}>
            {t(TEXTS.recalculate)}
          </Button>
        </Alert>
      )}
    </ConfirmDialog>
  );
}

export function UndoCheckOutDialog({ page, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { send, news } = useCommand(page);
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.undoTitle)}
      confirmLabel={t(TEXTS.undo)}
      onConfirm={() => send('POST /desk/booking/undo-check-out', {})}
      onClose={onClose}
    >
      {news}
      <p>{t(TEXTS.undoHint)}</p>
    </ConfirmDialog>
  );
}

export function NoShowDialog({ page, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { number_booking } = page.booking;
  const {
    data: outcome,
    isValidating,
    mutate,
  } = useApi('GET /desk/booking/no-show', { number_booking }, { live: 'booking', quiet: true });
  function rereading(refusal: unknown): never {
    void mutate();
    throw refusal;
  }
  const { send, news } = useCommand(page);
  return (
    <ConfirmDialog
      opened
      danger
      title={t(TEXTS.noShowTitle)}
      confirmLabel={t(TEXTS.noShow)}
      disabled={!outcome || isValidating}
      summary={outcome && <OutcomeSummary outcome={outcome} />}
      onConfirm={() => send('POST /desk/booking/no-show', { penalty: outcome?.penalty }).catch(rereading)}
      onClose={onClose}
    >
      {news}
      <p>{t(TEXTS.noShowHint)}</p>
    </ConfirmDialog>
  );
}
