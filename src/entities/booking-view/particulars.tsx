import type { ReactNode } from 'react';
import type { Booking } from '@contract/api/bookings';
import type { Text } from '@contract/language';
import { formatPhone } from '@contract/phone';
import { paymentWords } from '@contract/statement';
import { Panel } from '@/components/page';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './trip.module.css';

const TEXTS = {
  title: { ru: 'Подробности', en: 'Details' },
  guest: { ru: 'Гость', en: 'Guest' },
  arrivalTime: { ru: 'Время приезда', en: 'Arriving at' },
  wishes: { ru: 'Пожелания', en: 'Special requests' },
  payment: { ru: 'Оплата', en: 'Payment' },

  reception: { ru: 'Телефон отеля', en: 'Hotel phone' },
  provider: { ru: 'Исполнитель: {provider}', en: 'Provider: {provider}' },
  registry: { ru: 'Номер реестровой записи: {number}', en: 'Registry entry number: {number}' },
  refunds: {
    ru: 'Переплату возвращаем тем же способом, каким она внесена. Время указано по часам отеля.',
    en: 'Refunds go back to the original payment method. All times are local to the hotel.',
  },
} satisfies Texts;

/** Who stays, and what the law wants a confirmation to say about who provides the stay. */
export function Particulars({ booking }: { booking: Booking }): ReactNode {
  const t = useT();
  const { guest, legal } = booking;
  const payment = paymentWords(booking);
  const facts: [label: Text, value: string | null][] = [
    [TEXTS.guest, `${guest.name} ${guest.surname}`.trim()],
    [COMMON.phone, formatPhone(guest.phone)],
    [COMMON.email, guest.email],
    [TEXTS.payment, payment && t(payment)],
    [TEXTS.arrivalTime, booking.arrival_time],
    [TEXTS.reception, useHotel().phone],
    [TEXTS.wishes, booking.wishes],
  ];
  return (
    <Panel title={t(TEXTS.title)} className={styles.particulars}>
      <dl className={styles.facts}>
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label.en} data-wide={label === TEXTS.wishes || undefined}>
              <dt>{t(label)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      <div className={styles.legal}>
        <p>{t(TEXTS.provider, { provider: legal.provider })}</p>
        {legal.registry_number && <p>{t(TEXTS.registry, { number: legal.registry_number })}</p>}
        <p>{t(TEXTS.refunds)}</p>
      </div>
    </Panel>
  );
}
