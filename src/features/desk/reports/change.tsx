import type { ReactNode } from 'react';
import { LOCALES } from '@contract/language';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import styles from './reports.module.css';

const TEXTS = { points: { ru: '{n} п. п.', en: '{n} pts' } } satisfies Texts;

/** How far a figure has moved since the period before: a percentage by points, and anything else by its share. */
export function Change({ now, before, inPoints }: { now: number; before: number; inPoints?: boolean }): ReactNode {
  const [t, language] = [useT(), useLanguage()];
  if (now === before || (before <= 0 && !inPoints)) return null;
  const moved = inPoints ? now - before : (100 * (now - before)) / before;
  const n = moved
    .toLocaleString(LOCALES[language], { signDisplay: 'always', maximumFractionDigits: 1 })
    .replace('-', '−');
  return (
    <span className={styles.change} data-up={now > before || undefined}>
      {inPoints ? t(TEXTS.points, { n }) : `${n}%`}
    </span>
  );
}
