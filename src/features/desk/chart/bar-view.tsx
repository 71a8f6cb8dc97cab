import { CalendarSync, Clock, CornerDownRight, TriangleAlert, Users, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Bar } from '@contract/api/desk-chart';
import { type Day, daysBetween } from '@contract/dates';
import type { Span } from '@contract/spans';
import { NAMELESS } from '@/entities/desk/booking-list';
import { STATUSES } from '@/entities/desk/status-badge';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';
import styles from './bars.module.css';
import { freedomOf } from './moves';
import { stayKeyOf } from './rows';
import { useClock } from './use-clock';
import { WORDS } from './words';

const TEXTS = {
  early: { ru: 'ранний заезд в {time}', en: 'early check-in at {time}' },
  late: { ru: 'поздний выезд в {time}', en: 'late check-out at {time}' },
  from: { ru: 'переселение из номера {door}', en: 'moving from room {door}' },
  to: { ru: 'переселение в номер {door}', en: 'moving to room {door}' },
  group: { ru: 'номеров в брони: {n}', en: 'one of {n} rooms' },
} satisfies Texts;

/** The element that tells a screen reader how to move a bar. */
export const KEYS_HINT_ID = 'chart-keys';

/** The grid columns of a span (column 1 holds the door numbers), and whether the chart's edges cut it off. */
export function columnsOf(
  { start, finish }: Span,
  days: readonly Day[],
): { gridColumn: string; isCutAtStart: boolean; isCutAtEnd: boolean; isOneNight: boolean } {
  const [from, to] = [start, finish].map((day) => daysBetween(days[0] ?? day, day)) as [number, number];
  const first = Math.min(Math.max(0, from), days.length - 1);
  const last = Math.max(Math.min(days.length, to), first + 1);
  return {
    gridColumn: `${first + 2} / ${last + 2}`,
    isCutAtStart: from < 0,
    isCutAtEnd: to > days.length,
    isOneNight: last - first === 1,
  };
}

interface BarViewProps {
  bar: Bar;
  /** Among its row's bars. */
  index: number;
  days: readonly Day[];
  isBeneath: boolean;
  mark?: 'held' | 'found';
  /** For a bar that is no booking, and so has no page. */
  onOpen: () => void;
}

export function BarView({ bar, index, days, isBeneath, mark, onOpen }: BarViewProps): ReactNode {
  const [t, format, clock] = [useT(), useFormat(), useClock()];
  const { kind, beyond, early, late, from_door, to_door } = bar;
  const { gridColumn, isCutAtStart, isCutAtEnd, isOneNight } = columnsOf(bar, days);
  const isPlanned = kind === 'checked_in' && from_door !== undefined && bar.start > clock.today;
  const paint = beyond === 'overdue' ? beyond : isPlanned ? 'planned' : kind;
  const rooms = bar.stay?.rooms ?? 1;
  const name = bar.label || t(NAMELESS);
  const label = [
    name,
    format.dayRange(bar.start, bar.finish),
    t(
      paint === 'outage' || paint === 'feed' || paint === 'overdue' || paint === 'planned'
        ? WORDS[paint]
        : STATUSES[paint].name,
    ),
    early && t(TEXTS.early, { time: early }),
    late && t(TEXTS.late, { time: late }),
    from_door && t(TEXTS.from, { door: from_door }),
    to_door && t(TEXTS.to, { door: to_door }),
    rooms > 1 && t(TEXTS.group, { n: rooms }),
  ]
    .filter(Boolean)
    .join(', ');
  const isExtraNight = beyond === 'early' || beyond === 'late';
  const look = {
    className: `${styles.bar} ${styles.paint}`,
    style: { gridColumn, gridRow: isBeneath ? 2 : 1 },
    title: label,
    'aria-label': label,
    'data-kind': paint,
    'data-mark': mark,
    'data-extra': isExtraNight || undefined,
    'data-cut-start': isCutAtStart || undefined,
    'data-cut-end': isCutAtEnd || undefined,
  };
  if (bar.number_booking === null) {
    return (
      <button type="button" {...look} onClick={onOpen}>
        {kind === 'feed' ? <CalendarSync /> : <Wrench />} <span>{name}</span>
      </button>
    );
  }

  const freedom = freedomOf(bar, clock);
  const movable = freedom && { 'data-bar': index, 'data-stay': stayKeyOf(bar), 'aria-describedby': KEYS_HINT_ID };
  // A one-night bar is too narrow for both a name and a time.
  const hasTimes = isExtraNight || !isOneNight;
  return (
    <Link {...look} {...movable} to={bookingPath(bar.number_booking)} draggable={false}>
      {freedom?.start && !isCutAtStart && <i data-grip="start" />}
      {paint === 'overdue' && <TriangleAlert />}
      {from_door && <CornerDownRight />}
      {!hasTimes && (early ?? late) && <Clock />}
      {hasTimes && early && !isCutAtStart && <small>{early}</small>}
      {rooms > 1 && !isExtraNight && <Users />}
      {!isExtraNight && <span>{name}</span>}
      {hasTimes && late && !isCutAtEnd && <small>{late}</small>}
      {to_door && <small>→ {to_door}</small>}
      {freedom?.finish && !isCutAtEnd && <i data-grip="finish" />}
    </Link>
  );
}
