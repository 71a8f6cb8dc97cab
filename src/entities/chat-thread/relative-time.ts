import { useEffect, useState } from 'react';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, formatInstant, type Instant } from '@contract/dates';
import { LOCALES, type Language, type Text } from '@contract/language';
import { serverNow } from '@/lib/server-time';

const JUST_NOW: Text = { ru: 'только что', en: 'just now' };
const JUST_NOW_MS = 30 * SECOND_MS;

export function relativeTime(instant: Instant, now: Instant, language: Language, timeZone: string): string {
  const age = now - instant;
  if (age < JUST_NOW_MS) return JUST_NOW[language];
  if (age >= 2 * DAY_MS) return formatInstant(instant, language, timeZone);
  const [unit, unitMs] =
    age < HOUR_MS
      ? (['minute', MINUTE_MS] as const)
      : age < DAY_MS
        ? (['hour', HOUR_MS] as const)
        : (['day', DAY_MS] as const);
  return new Intl.RelativeTimeFormat(LOCALES[language]).format(-Math.max(1, Math.floor(age / unitMs)), unit);
}

/** The server's time, read again often enough for `relativeTime`. */
export function useNow(): Instant {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((count) => count + 1), JUST_NOW_MS / 2);
    return () => clearInterval(timer);
  }, []);
  return serverNow();
}
