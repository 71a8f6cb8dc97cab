import { Button } from '@mantine/core';
import { CreditCard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Booking } from '@contract/api/bookings';
import { ownDueOf } from '@contract/statement';
import { Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { PayDialog } from '@/entities/payments/pay-dialog';
import { Converted } from '@/entities/prices/currency';
import { PriceRows } from '@/entities/prices/price-rows';
import { StatementRows } from '@/entities/prices/statement-rows';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { refreshBookings } from './results';
import styles from './trip.module.css';

const TEXTS = {
  title: { ru: 'Стоимость', en: 'Price' },
  notCharged: { ru: 'Стоимость брони, не взимается', en: 'Booked price, not charged' },
  charges: { ru: 'Заказы и услуги на счёте номера', en: 'Charged to the room' },
  payOnline: { ru: 'Оплатить онлайн', en: 'Pay online' },
  payForCompany: { ru: 'Оплатить за компанию', en: 'Pay for the company' },
  payment: { ru: 'Оплата брони', en: 'Pay for the booking' },
} satisfies Texts;

const FALLEN_THROUGH: readonly Booking['status'][] = ['cancelled', 'expired', 'no_show'];

export function Bill({ booking }: { booking: Booking }): ReactNode {
  const t = useT();
  const format = useFormat();
  // Chosen at the tap, so that the open dialog does not go on to the company's debt once the guest's own is paid.
  const [paying, setPaying] = useState<{ isOwnShare: boolean } | null>(null);
  const hasFallenThrough = FALLEN_THROUGH.includes(booking.status);
  const isOwnDebt = ownDueOf(booking) > 0;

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
        {booking.charges !== 0 && <Row label={t(TEXTS.charges)}>{format.money(booking.charges)}</Row>}
        <StatementRows standing={booking} />
      </Rows>
      {booking.can_pay && booking.hold_until === null && booking.pending_change === null && (
        <Button
          variant={isOwnDebt ? undefined : 'default'}
          leftSection={<CreditCard />}
          data-no-print
          onClick={() => setPaying({ isOwnShare: isOwnDebt && booking.company_due > 0 })}
        >
          {t(isOwnDebt ? TEXTS.payOnline : TEXTS.payForCompany)}
        </Button>
      )}
      <PayDialog
        opened={paying !== null}
        {...paying}
        title={t(TEXTS.payment)}
        kind="booking"
        number={booking.number_booking}
        onPaid={() => void refreshBookings()}
        onClose={() => setPaying(null)}
      />
    </Panel>
  );
}
