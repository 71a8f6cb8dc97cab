import { Button, Modal } from '@mantine/core';
import { CreditCard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Booking } from '@contract/api/bookings';
import type { Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { PayPanel } from '@/entities/payments/pay-panel';
import { Converted } from '@/entities/prices/currency';
import { PriceRows } from '@/entities/prices/price-rows';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { refreshBookings } from './results';
import styles from './trip.module.css';

const TEXTS = {
  title: { ru: 'Стоимость', en: 'Price' },
  notCharged: { ru: 'Стоимость брони, не взимается', en: 'Booked price, not charged' },
  charges: { ru: 'Заказы и услуги на счёте номера', en: 'Charged to the room' },
  penalty: { ru: 'Удержано за позднюю отмену', en: 'Late cancellation penalty' },
  paid: { ru: 'Оплачено', en: 'Paid' },
  refunded: { ru: 'Возвращено', en: 'Refunded' },
  refundedHint: { ru: 'Срок зачисления зависит от банка', en: 'Your bank may take a few days' },
  refundDue: { ru: 'Отель вернёт', en: 'The hotel owes you' },
  due: { ru: 'Осталось оплатить', en: 'Left to pay' },
  payOnline: { ru: 'Оплатить онлайн', en: 'Pay online' },
  payment: { ru: 'Оплата брони', en: 'Pay for the booking' },
} satisfies Texts;

const FALLEN_THROUGH: readonly Booking['status'][] = ['cancelled', 'expired', 'no_show'];

export function Bill({ booking }: { booking: Booking }): ReactNode {
  const t = useT();
  const format = useFormat();
  const [isPaying, setPaying] = useState(false);
  const hasFallenThrough = FALLEN_THROUGH.includes(booking.status);
  const row = (label: Text, amount: Kopecks, hint?: Text): ReactNode =>
    amount !== 0 && (
      <Row label={t(label)} hint={hint && t(hint)}>
        {format.money(amount)}
      </Row>
    );
  return (
    <Panel title={t(TEXTS.title)}>
      {!hasFallenThrough && (
        <div>
          <PriceRows price={booking} totalHint={<Converted amount={booking.total} />} />
          <p className={styles.taxes}>{booking.legal.taxes.join('\n')}</p>
        </div>
      )}
      <Rows>
        {hasFallenThrough && (
          <Row label={t(TEXTS.notCharged)}>
            <s>{format.money(booking.total)}</s>
          </Row>
        )}
        {row(TEXTS.charges, booking.charges)}
        {row(TEXTS.penalty, booking.penalty)}
        {row(TEXTS.paid, booking.paid + booking.refunded)}
        {row(TEXTS.refunded, booking.refunded, TEXTS.refundedHint)}
        {row(TEXTS.refundDue, booking.refund_due)}
        {row(TEXTS.due, booking.due)}
      </Rows>
      {booking.can_pay && booking.hold_until === null && booking.pending_change === null && (
        <Button leftSection={<CreditCard />} data-no-print onClick={() => setPaying(true)}>
          {t(TEXTS.payOnline)}
        </Button>
      )}
      <Modal opened={isPaying} onClose={() => setPaying(false)} title={t(TEXTS.payment)} size="46rem">
        <PayPanel kind="booking" number={booking.number_booking} onPaid={() => void refreshBookings()} />
      </Modal>
    </Panel>
  );
}
