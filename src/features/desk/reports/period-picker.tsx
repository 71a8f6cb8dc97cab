import { ActionIcon } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import check from 'virtual:form/reportPeriod';
import { addDays, type Day } from '@contract/dates';
import { calendarPeriod, type Period, periodBeside } from '@contract/periods';
import { REPORT_WORDS } from '@contract/report-words';
import { Choices } from '@/components/choices';
import { OtherDates } from '@/entities/desk/other-dates';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import styles from './reports.module.css';

const TEXTS = {
  week: { ru: '7 ночей', en: '7 nights' },
  month: { ru: 'Месяц', en: 'Month' },
  quarter: { ru: 'Квартал', en: 'Quarter' },
  year: { ru: 'Год', en: 'Year' },
  earlier: { ru: 'Предыдущий период', en: 'Previous period' },
  later: { ru: 'Следующий период', en: 'Next period' },
} satisfies Texts;

/** Each gives the period of its length that has the day in it. */
const LENGTHS = {
  week: (day: Day): Period => ({ from: addDays(day, -6), to: day }),
  month: (day: Day): Period => calendarPeriod(day, 1),
  quarter: (day: Day): Period => calendarPeriod(day, 3),
  year: (day: Day): Period => calendarPeriod(day, 12),
};
const LENGTH_NAMES = Object.keys(LENGTHS) as (keyof typeof LENGTHS)[];

export function PeriodPicker({ period, onChange }: { period: Period; onChange: (period: Period) => void }): ReactNode {
  const t = useT();
  const { today } = useHotel();
  const { from, to } = period;
  const anchor = from <= today && today < to ? today : to;
  const length = LENGTH_NAMES.find((name) => LENGTHS[name](to).from === from && LENGTHS[name](to).to === to);

  return (
    <div className={styles.picker} data-no-print>
      <Choices
        look="pills"
        label={t(REPORT_WORDS.period)}
        hideLabel
        options={LENGTH_NAMES.map((value) => ({ value, label: t(TEXTS[value]) }))}
        value={length}
        onChange={(name) => onChange(LENGTHS[name](anchor))}
      />
      <div className={styles.steps}>
        <ActionIcon
          variant="subtle"
          data-repeatable
          aria-label={t(TEXTS.earlier)}
          onClick={() => onChange(periodBeside(period, -1))}
        >
          <ChevronLeft />
        </ActionIcon>
        <OtherDates
          words={REPORT_WORDS}
          check={check}
          period={period}
          tryPeriod={(typed) => api('GET /desk/report', typed)}
          onChange={onChange}
        />
        <ActionIcon
          variant="subtle"
          data-repeatable
          aria-label={t(TEXTS.later)}
          onClick={() => onChange(periodBeside(period, 1))}
        >
          <ChevronRight />
        </ActionIcon>
      </div>
    </div>
  );
}
