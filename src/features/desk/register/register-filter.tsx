import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import check from 'virtual:form/registerPeriod';
import { isDay } from '@contract/dates';
import { calendarPeriod, type Period } from '@contract/periods';
import { Choices } from '@/components/choices';
import { OtherDates } from '@/entities/desk/other-dates';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import styles from './register.module.css';

const TEXTS = {
  which: { ru: 'Кого показать', en: 'Who to show' },
  pending: { ru: 'К подаче', en: 'To report' },
  today: { ru: 'Сегодня', en: 'Today' },
  month: { ru: 'Этот месяц', en: 'This month' },
  period: { ru: 'Кто проживал в эти дни', en: 'Who stayed on these days' },
  from: { ru: 'Первый день', en: 'First day' },
  to: { ru: 'Последний день', en: 'Last day' },
} satisfies Texts;

const PRESETS = ['pending', 'today', 'month'] as const;

/** The address keeps the period, so Back and a reload work. With none, the list is of those still to be reported. */
export function usePeriod(): Period | undefined {
  const [query] = useSearchParams();
  const [from, to] = [query.get('from') ?? '', query.get('to') ?? ''];
  return isDay(from) && isDay(to) && from <= to ? { from, to } : undefined;
}

export function RegisterFilter(): ReactNode {
  const [t, { today }, period] = [useT(), useHotel(), usePeriod()];
  const [, setQuery] = useSearchParams();
  const periods = { pending: undefined, today: { from: today, to: today }, month: calendarPeriod(today, 1) };

  return (
    <div className={styles.buttons}>
      <Choices
        look="pills"
        label={t(TEXTS.which)}
        hideLabel
        options={PRESETS.map((value) => ({ value, label: t(TEXTS[value]) }))}
        value={PRESETS.find((name) => periods[name]?.from === period?.from && periods[name]?.to === period?.to)}
        onChange={(name) => setQuery({ ...periods[name] })}
      />
      <OtherDates
        words={TEXTS}
        check={check}
        period={period ?? periods.today}
        tryPeriod={(typed) => api('GET /desk/register', typed)}
        onChange={(typed) => setQuery({ ...typed })}
      />
    </div>
  );
}
