import { DatePicker } from '@mantine/dates';
import '@mantine/dates/styles.layer.css';
import type { ReactNode } from 'react';
import { addDays, type Day } from '@contract/dates';
import { useFormat } from '@/i18n/format';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import styles from './day-answer.module.css';

const TEXTS = {
  next: { ru: 'Следующий месяц', en: 'Next month' },
  previous: { ru: 'Предыдущий месяц', en: 'Previous month' },
} satisfies Texts;

export function DayAnswer({ label, onAnswer }: { label: string; onAnswer: (day: Day) => unknown }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { today } = useHotel();
  return (
    <div role="group" aria-label={label} className={styles.card}>
      <DatePicker
        classNames={styles}
        value={null}
        defaultDate={today}
        minDate={addDays(today, -1)}
        maxLevel="month"
        withCellSpacing={false}
        weekendDays={[]}
        monthLabelFormat={(day) => `${format.day(day.slice(0, 10), { month: 'long' })} ${day.slice(0, 4)}`}
        weekdayFormat={(day) => format.day(day.slice(0, 10), { weekday: 'short' })}
        ariaLabels={{ nextMonth: t(TEXTS.next), previousMonth: t(TEXTS.previous) }}
        getDayAriaLabel={(day) => format.day(day, { day: 'numeric', month: 'long', year: 'numeric' })}
        onChange={(day) => day && onAnswer(day)}
      />
    </div>
  );
}
