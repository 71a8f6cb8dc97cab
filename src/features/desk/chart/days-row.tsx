import { memo, type ReactNode } from 'react';
import { type Day, weekdayOf } from '@contract/dates';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import styles from './chart.module.css';
import { DAYS_HEIGHT, type Layout } from './rows';
import { useClock } from './use-clock';

const TEXTS = {
  waiting: { ru: '{day}, заездов без номера: {n}', en: '{day}, arrivals without a room: {n}' },
} satisfies Texts;

interface DaysRowProps extends Layout {
  /** The day whose arrivals would be given doors. */
  chosen: Day;
  onChoose: (day: Day) => void;
}

export const DaysRow = memo(function DaysRow({ days, rows, chosen, onChoose }: DaysRowProps): ReactNode {
  const [t, format, { today, tonight }] = [useT(), useFormat(), useClock()];
  const months = [...new Set(days.map((day) => format.day(day, { month: 'long' })))];
  // Guests who were due on an earlier day count as today's arrivals.
  const arrivals = rows
    .flatMap(({ kind, category, bars }) => (kind === 'lane' && category.has_doors ? bars : []))
    .filter(({ kind, beyond, finish }) => kind === 'confirmed' && !beyond && finish > tonight)
    .map(({ start }) => (start < today ? today : start));
  return (
    <div className={`${styles.row} ${styles.days}`} style={{ height: DAYS_HEIGHT }}>
      <div className={styles.head} data-corner>
        {months.join(' – ')}
      </div>
      {days.map((day) => {
        const n = arrivals.filter((each) => each === day).length;
        const label = n > 0 ? t(TEXTS.waiting, { day: format.day(day), n }) : format.day(day);
        return (
          <button
            key={day}
            type="button"
            title={label}
            aria-label={label}
            aria-current={day === today ? 'date' : undefined}
            aria-pressed={day === chosen}
            data-weekend={['sat', 'sun'].includes(weekdayOf(day)) || undefined}
            disabled={day < today}
            onClick={() => onChoose(day)}
          >
            <small>{format.day(day, { weekday: 'short' })}</small> {format.day(day, { day: 'numeric' })}
            {n > 0 && <b>{n}</b>}
          </button>
        );
      })}
    </div>
  );
});
