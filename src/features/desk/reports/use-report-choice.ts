import { useSearchParams } from 'react-router-dom';
import { isDay } from '@contract/dates';
import { calendarPeriod, type Period } from '@contract/periods';
import { useHotel } from '@/lib/hotel';

export const VIEWS = ['revenue', 'tax', 'debts', 'breakfasts'] as const;
export type View = (typeof VIEWS)[number];

interface ReportChoice {
  view: View;
  period: Period;
  choose: (changes: Period | { view: View }) => void;
}

/** The address keeps the choice, so Back, a reload and a bookmark all work. By default it is this month. */
export function useReportChoice(): ReportChoice {
  const { today } = useHotel();
  const [query, setQuery] = useSearchParams();
  const [from, to] = [query.get('from') ?? '', query.get('to') ?? ''];
  return {
    view: VIEWS.find((view) => view === query.get('view')) ?? 'revenue',
    period: isDay(from) && isDay(to) ? { from, to } : calendarPeriod(today, 1),
    choose: (changes) => setQuery({ ...Object.fromEntries(query), ...changes }),
  };
}
