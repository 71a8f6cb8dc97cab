import type { Performance } from '@contract/api/desk-reports';
import { formatDay, formatDayRange } from '@contract/dates';
import { LOCALES } from '@contract/language';
import { formatMoney } from '@contract/money';
import { type Period, wholeMonthsIn } from '@contract/periods';
import { useLanguage } from '@/i18n/translate';

export type Measure = keyof Performance;

interface ReportFormat {
  number: (value: number) => string;
  percent: (value: number) => string;
  measure: (measure: Measure, value: number) => string;
  /** "June 2027" for `2027-06`. */
  month: (month: string) => string;
  period: (period: Period) => string;
}

export function useReportFormat(): ReportFormat {
  const language = useLanguage();
  const locale = LOCALES[language];
  const number = (value: number): string => value.toLocaleString(locale);
  const percent = (value: number): string => `${number(value)}%`;
  const month = (named: string): string => {
    const words = formatDay(`${named}-01`, language, { month: 'long', year: 'numeric' });
    return words.charAt(0).toUpperCase() + words.slice(1);
  };
  return {
    number,
    percent,
    month,
    measure(measure, value) {
      if (measure === 'occupancy') return percent(value);
      return measure === 'room_nights' || measure === 'available_nights' ? number(value) : formatMoney(value, language);
    },
    period(period) {
      const { from, to } = period;
      return wholeMonthsIn(period) === 1 ? month(from.slice(0, 7)) : formatDayRange(from, to, language, true);
    },
  };
}
