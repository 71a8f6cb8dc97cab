import { useMemo } from 'react';
import { formatDay, formatDayRange, formatInstant, wallClock, type Day, type Instant } from '@contract/dates';
import { formatMoney, type Kopecks } from '@contract/money';
import { useHotel } from '@/lib/hotel';
import { COUNTS } from './common';
import { useLanguage } from './translate';
import { translatorFor } from './translator';

export interface Format {
  money(amount: Kopecks, currency?: string): string;
  /** "10 June" unless `options` say otherwise. */
  day(day: Day, options?: Intl.DateTimeFormatOptions): string;
  /** With the year when it is not this one. */
  dayRange(start: Day, finish: Day): string;
  /** "10 June, 14:00" by the hotel's clock. */
  instant(instant: Instant): string;
  time(instant: Instant): string;
  /** "No. 12345678". */
  numbered(number: string): string;
  /** "2 nights". */
  count(what: keyof typeof COUNTS, n: number): string;
}

const NUMBERED = { ru: '№\u00a0{number}', en: 'No.\u00a0{number}' };

export function useFormat(): Format {
  const language = useLanguage();
  const { timezone, today } = useHotel();
  return useMemo(
    () => ({
      money: (amount, currency) => formatMoney(amount, language, currency),
      day: (day, options) => formatDay(day, language, options),
      dayRange: (start, finish) => formatDayRange(start, finish, language, start.slice(0, 4) !== today.slice(0, 4)),
      instant: (instant) => formatInstant(instant, language, timezone),
      time: (instant) => wallClock(instant, timezone).time,
      numbered: (number) => translatorFor(language)(NUMBERED, { number }),
      count: (what, n) => translatorFor(language)(COUNTS[what], { n }),
    }),
    [language, timezone, today],
  );
}
