import type { ReactNode } from 'react';
import { LOCALES } from '@contract/language';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import styles from './reports.module.css';

const TEXTS = { points: { ru: '{n} п. п.', en: '{n} pts' } } satisfies Texts;

/** The change since the previous period: in percentage points for a percentage, and in percent for anything else. */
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
