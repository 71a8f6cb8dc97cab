import { Alert, Button } from '@mantine/core';
import { CalendarMinus, CircleCheck, HandCoins, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DeskBooking } from '@contract/api/desk-booking';
import { addDays, daysBetween } from '@contract/dates';
import { PAYER_NAMES } from '@contract/ledger';
import { sum } from '@contract/money';
import { refundsDueOn } from '@contract/statement';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { OpenOrders } from '@/entities/orders/open-orders';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { depositHeld } from './deposit-dialogs';
import { RoomTicks, useTicks } from './room-ticks';
import { roomsFor } from './rooms';
import { type DialogProps, useCommand } from './use-command';

const TEXTS = {
  title: { ru: 'Выезд', en: 'Check-out' },
  checkOut: { ru: 'Оформить выезд', en: 'Check out' },
  checkOutOwing: { ru: 'Оформить с долгом', en: 'Check out unpaid' },
  done: { ru: 'Выезд оформлен', en: 'The guest is checked out' },
  unpaid: { ru: 'Счёт не оплачен: {sum}', en: 'The bill is unpaid: {sum}' },
  unpaidHint: { ru: 'Долг останется в списке «Ждём оплату».', en: 'A debt stays on the Unpaid list.' },
  othersStay: {
    ru: 'Счёт у брони общий, и в других её номерах ещё живут.',
    en: 'The booking has one bill, and its other rooms are staying on.',
  },
  takePayment: { ru: 'Принять оплату', en: 'Take a payment' },
  settled: { ru: 'Счёт оплачен полностью', en: 'The bill is paid in full' },
  deposit: { ru: 'У отеля залог гостя: {sum}', en: 'The hotel holds a deposit: {sum}' },
  settle: { ru: 'Вернуть или зачесть', en: 'Return or apply it' },
  early: { ru: 'Ранний выезд: по брони ещё {nights}', en: 'An early departure frees {nights}' },
  earlyHint: {
    ru: 'Номер снова поступит в продажу, а счёт останется прежним, если его не пересчитать.',
    en: 'The room goes back on sale. The bill stays as it is unless you recalculate it.',
  },
  earlyThere: {
    ru: 'Сократите бронь в TravelLine: тогда номер поступит в продажу, а счёт обновится. Напоминание появится на странице «Площадки».',
    en: 'Shorten the booking in TravelLine: the room then goes on sale and the bill follows. The Channels page will remind you.',
  },
  recalculate: { ru: 'Пересчитать', en: 'Recalculate' },
} satisfies Texts;

interface BillNewsProps {
  page: DeskBooking;
  isLast: boolean;
  onPay: () => void;
}

function BillNews({ page: { bill, booking }, isLast, onPay }: BillNewsProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { due, refund_due, folios } = bill;
  const debts = folios
    .filter(({ balance }) => balance > 0 && folios.length > 1)
    .map(({ payer, name, balance }) => `${name ?? t(PAYER_NAMES[payer])}: ${format.money(balance)}. `);
  return (
    <>
      {due > 0 && (
        <Alert color="yellow" icon={<TriangleAlert />} title={t(TEXTS.unpaid, { sum: format.money(due) })}>
          <p>
            {debts}
            {t(isLast ? TEXTS.unpaidHint : TEXTS.othersStay)}
          </p>
          <Button mt="sm" onClick={onPay}>
            {t(TEXTS.takePayment)}
          </Button>
        </Alert>
      )}
      {due === 0 && refund_due === 0 && <Alert color="green" icon={<CircleCheck />} title={t(TEXTS.settled)} />}
      {refundsDueOn(booking).map(({ kind, label, amount }) => (
        <Alert key={kind} color="yellow" icon={<TriangleAlert />} title={`${t(label)} ${format.money(amount)}`} />
      ))}
    </>
  );
}

export function CheckOutDialog(props: DialogProps): ReactNode {
  const { page, onClose, onOpen } = props;
  const [t, format, { today }] = [useT(), useFormat(), useHotel()];
  const { send, news } = useCommand(page);
  const ticks = useTicks(props, 'check_out');
  const { ticked, positions } = ticks;
  const [openOrders, setOpenOrders] = useState<number>();
  const isLast = roomsFor(page, 'check_out').every(({ position }) => positions.includes(position));
  const isUnpaid = isLast && page.bill.due > 0;
  const deposit = depositHeld(page, positions);
  const early = ticked.filter(({ start, finish }) => finish > today && finish > addDays(start, 1));

  async function checkOut(): Promise<void> {
    await send('POST /desk/booking/check-out', { positions, allow_unpaid: isUnpaid });
    notices.success(TEXTS.done);
  }

  return (
    <ConfirmDialog
      opened
      title={t(TEXTS.title)}
      confirmLabel={t(isUnpaid ? TEXTS.checkOutOwing : TEXTS.checkOut)}
      danger={isUnpaid}
      disabled={ticked.length === 0 || openOrders !== 0}
      onConfirm={checkOut}
      onClose={onClose}
    >
      {news}
      {page.stays.length > 1 && <RoomTicks ticks={ticks} />}
      {ticked.length > 0 && (
        <OpenOrders number={page.booking.number_booking} positions={positions} onCount={setOpenOrders} />
      )}
      {early.length > 0 && (
        <Alert
          icon={<CalendarMinus />}
          title={t(TEXTS.early, {
            nights: format.count('nights', sum(early.map(({ finish }) => daysBetween(today, finish)))),
          })}
        >
          {page.booking.managed_elsewhere ? (
            <p>{t(TEXTS.earlyThere)}</p>
          ) : (
            <>
              <p>{t(TEXTS.earlyHint)}</p>
              <Button mt="sm" variant="default" onClick={() => onOpen('shorten', positions)}>
                {t(TEXTS.recalculate)}
              </Button>
            </>
          )}
        </Alert>
      )}
      {deposit > 0 && (
        <Alert color="yellow" icon={<HandCoins />} title={t(TEXTS.deposit, { sum: format.money(deposit) })}>
          <Button onClick={() => onOpen('settle', positions)}>{t(TEXTS.settle)}</Button>
        </Alert>
      )}
      <BillNews page={page} isLast={isLast} onPay={() => onOpen('payment', positions)} />
    </ConfirmDialog>
  );
}
