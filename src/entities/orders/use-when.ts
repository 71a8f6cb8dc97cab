import { addDays, wallClock, type Day, type TimeOfDay } from '@contract/dates';
import { useFormat } from '@/i18n/format';
import { useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { serverNow } from '@/lib/server-time';
import { WORDS } from './texts';

interface When {
  /** "Today" or "Tomorrow"; null for any other day. */
  nearDay(day: Day): string | null;
  /** "Today, 10 June, 18:00". */
  moment(day: Day, time: TimeOfDay): string;
}

export function useWhen(): When {
  const [t, format] = [useT(), useFormat()];
  const today = wallClock(serverNow(), useHotel().timezone).day;
  const nearDay = (day: Day): string | null =>
    day === today ? t(WORDS.today) : day === addDays(today, 1) ? t(WORDS.tomorrow) : null;
  return { nearDay, moment: (day, time) => [nearDay(day), format.day(day), time].filter(Boolean).join(', ') };
}
