import { type ReactNode, useEffect, useRef } from 'react';
import { daysBetween } from '@contract/dates';
import { NAMELESS } from '@/entities/desk/booking-list';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { columnsOf } from './bar-view';
import bars from './bars.module.css';
import styles from './chart.module.css';
import type { Held, Landing } from './moves';
import { obstacleInWords, placeInWords } from './words';

const TEXTS = {
  newBooking: { ru: 'Новая бронь', en: 'New booking' },
  offChart: { ru: 'Отпустите здесь, чтобы ничего не менять', en: 'Release here to cancel' },
  keys: {
    ru: 'Стрелки — перенести, с Shift — изменить выезд. Enter — готово, Esc — отмена',
    en: 'Arrows move it, and with Shift change the departure. Enter drops it, Esc cancels',
  },
} satisfies Texts;

interface GhostProps {
  held: Held;
  landing: Landing;
}

/** A preview of where the dragged bar would land. */
export function Ghost({ held: { bar, days, column }, landing }: GhostProps): ReactNode {
  const t = useT();
  const { top, height } = landing.row;
  const { gridColumn } = columnsOf(landing, days);
  const ghost = useRef<HTMLDivElement>(null);
  const isByKeyboard = column === null;
  useEffect(() => {
    if (isByKeyboard) ghost.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isByKeyboard, top, gridColumn]);
  return (
    <div className={`${styles.row} ${styles.ghostRow}`} style={{ top, height }} aria-hidden>
      <div
        ref={ghost}
        className={`${bars.bar} ${bars.ghost}`}
        style={{ gridColumn }}
        data-refused={landing.obstacle && ''}
      >
        <span>{bar ? bar.label || t(NAMELESS) : t(TEXTS.newBooking)}</span>
      </div>
    </div>
  );
}

/** Says where the bar is, or why it cannot stay there. It is always on the page, so that a screen reader follows it. */
export function DragStatus({ held, landing }: { held: Held | null; landing: Landing | null }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const inWords = (at: Landing): string =>
    obstacleInWords(at, t, format) ??
    [
      placeInWords(at.row, t),
      format.dayRange(at.start, at.finish),
      format.count('nights', daysBetween(at.start, at.finish)),
    ].join(' · ');
  return (
    <output className={styles.status} data-refused={landing?.obstacle && ''}>
      {held && <b>{landing ? inWords(landing) : t(TEXTS.offChart)}</b>}
      {held?.column === null && <small>{t(TEXTS.keys)}</small>}
    </output>
  );
}
