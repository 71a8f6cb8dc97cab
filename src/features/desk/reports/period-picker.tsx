import { ActionIcon, Button } from '@mantine/core';
import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/reportPeriod';
import { addDays, type Day } from '@contract/dates';
import { calendarPeriod, type Period, periodBeside } from '@contract/periods';
import { REPORT_WORDS } from '@contract/report-words';
import { Choices } from '@/components/choices';
import { FieldGrid } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { AnyDayField } from '@/entities/desk/fields';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import styles from './reports.module.css';

const TEXTS = {
  week: { ru: '7 ночей', en: '7 nights' },
  month: { ru: 'Месяц', en: 'Month' },
  quarter: { ru: 'Квартал', en: 'Quarter' },
  year: { ru: 'Год', en: 'Year' },
  other: { ru: 'Другие даты', en: 'Other dates' },
  earlier: { ru: 'Предыдущий период', en: 'The period before' },
  later: { ru: 'Следующий период', en: 'The period after' },
  show: { ru: 'Показать', en: 'Show' },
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
  const [isTyping, setTyping] = useState(false);
  const { from, to } = period;
  const anchor = from <= today && today < to ? today : to;
  const length = LENGTH_NAMES.find((name) => LENGTHS[name](to).from === from && LENGTHS[name](to).to === to);

  async function show(typed: Period): Promise<void> {
    // The server's refusal then stands at its field, with the dates still there to correct.
    await api('GET /desk/report', typed);
    onChange(typed);
  }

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
        <Button variant="default" leftSection={<CalendarDays size={18} />} onClick={() => setTyping(true)}>
          {t(TEXTS.other)}
        </Button>
        <ActionIcon
          variant="subtle"
          data-repeatable
          aria-label={t(TEXTS.later)}
          onClick={() => onChange(periodBeside(period, 1))}
        >
          <ChevronRight />
        </ActionIcon>
      </div>
      {isTyping && (
        <FormDialog<Period>
          title={t(REPORT_WORDS.period)}
          submitLabel={t(TEXTS.show)}
          check={check}
          initialValues={period}
          onSubmit={show}
          onClose={() => setTyping(false)}
        >
          <FieldGrid>
            <AnyDayField name="from" label={t(REPORT_WORDS.from)} />
            <AnyDayField name="to" label={t(REPORT_WORDS.to)} />
          </FieldGrid>
        </FormDialog>
      )}
    </div>
  );
}
