import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CalendarNight } from '@contract/api/search';
import { addDays, type Day, daysBetween } from '@contract/dates';
import { type Texts, useT } from '@/i18n/translate';
import styles from './night-rules.module.css';

const TEXTS = {
  noArrival: { ru: 'заезда нет', en: 'no arrivals' },
  minNights: { ru: '{n, plural, one {от # ночи} other {от # ночей}}', en: '{n} nights or more' },
} satisfies Texts;

type Rules = Pick<CalendarNight, 'min_nights' | 'no_arrival'>;

/** The shortest stay that the nights from `start` up to `finish` allow. */
export function shortestStayIn(nights: readonly CalendarNight[], start: Day, finish: Day): number {
  return Math.max(
    1,
    ...nights.filter(({ night }) => start <= night && night < finish).map(({ min_nights = 1 }) => min_nights),
  );
}

/** A night that is added to meet one minimum may bring a longer one. */
export function firstDeparture(nights: readonly CalendarNight[], start: Day): Day {
  let finish = addDays(start, 1);
  while (daysBetween(start, finish) < shortestStayIn(nights, start, finish)) finish = addDays(finish, 1);
  return finish;
}

export function useRuleWords(): (rules: Rules | undefined) => string[] {
  const t = useT();
  return ({ min_nights, no_arrival } = {}) => [
    ...(no_arrival ? [t(TEXTS.noArrival)] : []),
    ...(min_nights ? [t(TEXTS.minNights, { n: min_nights })] : []),
  ];
}

/** For the corner of a day's cell, whose label says the same in words. */
export function RuleMarks({ min_nights, no_arrival }: Rules): ReactNode {
  if (!min_nights && !no_arrival) return null;
  return (
    <i className={styles.marks} aria-hidden>
      {no_arrival && <Ban />}
      {min_nights && <em>{min_nights}+</em>}
    </i>
  );
}

/** Explains the marks that `nights` have. */
export function RulesLegend({ nights }: { nights: readonly CalendarNight[] }): ReactNode {
  const ruleWords = useRuleWords();
  const minimums = [...new Set(nights.flatMap(({ min_nights }) => min_nights ?? []))].sort((a, b) => a - b);
  const shown: Rules[] = [
    ...minimums.map((min_nights) => ({ min_nights })),
    ...(nights.some(({ no_arrival }) => no_arrival) ? [{ no_arrival: true }] : []),
  ];
  return shown.map((rules) => (
    <span key={rules.min_nights ?? 0} className={styles.explained}>
      <RuleMarks {...rules} /> {ruleWords(rules)}
    </span>
  ));
}
