import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Hours } from '@contract/api/orders-catalog';
import { addDays, WEEKDAYS } from '@contract/dates';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import styles from './opening-hours.module.css';

const TEXTS = { allDay: { ru: 'Круглосуточно', en: 'Open all day' } } satisfies Texts;
const ANY_SUNDAY = '2023-01-01';

export function OpeningHours({ hours }: { hours: Hours }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return hours.map(({ from, to, weekdays }, index) => {
    const days = weekdays.map((day) => format.day(addDays(ANY_SUNDAY, WEEKDAYS.indexOf(day)), { weekday: 'short' }));
    return (
      <p key={index} className={styles.hours}>
        <Clock />
        {days.length < WEEKDAYS.length && `${days.join(', ')}: `}
        {from === to ? t(TEXTS.allDay) : `${from}–${to}`}
      </p>
    );
  });
}
