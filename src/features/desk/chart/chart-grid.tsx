import { Lock, Wrench } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Bar, ChartCategory, ChartDoor, ChartNight } from '@contract/api/desk-chart';
import { type Day, daysBetween, weekdayOf } from '@contract/dates';
import { NAMELESS } from '@/entities/desk/booking-list';
import { STATUSES } from '@/entities/desk/status-badge';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { bookingPath } from '@/lib/paths';
import styles from './chart.module.css';

const TEXTS = {
  noDoor: { ru: 'Без номера', en: 'No room yet' },
  room: { ru: 'Номер {door}', en: 'Room {door}' },
  clean: { ru: 'чисто', en: 'clean' },
  dirty: { ru: 'убрать', en: 'dirty' },
  outage: { ru: 'Ремонт', en: 'Out of service' },
  addOutage: { ru: 'Поставить на ремонт: {category}', en: 'Take a room out of service: {category}' },
  free: { ru: 'свободно {n}', en: '{n} free' },
  overbooked: { ru: 'не хватает {n}', en: '{n} short' },
  closed: { ru: 'продажи закрыты', en: 'sales closed' },
  ownPrice: { ru: 'цена задана вручную', en: 'price set by hand' },
} satisfies Texts;

export type Picked =
  | { kind: 'rates'; category?: string; night?: ChartNight }
  | { kind: 'room'; category: string; room: ChartDoor }
  | { kind: 'new-outage'; category: string; door?: string }
  | { kind: 'outage'; bar: Bar };

interface GridProps {
  days: readonly Day[];
  onPick: (picked: Picked) => void;
}

function BarView({ bar, days, onPick }: GridProps & { bar: Bar }): ReactNode {
  const t = useT();
  const format = useFormat();
  const [from, to] = [bar.start, bar.finish].map((day) => daysBetween(days[0] ?? day, day)) as [number, number];
  const name = bar.label || t(NAMELESS);
  const label = [
    name,
    format.dayRange(bar.start, bar.finish),
    t(bar.kind === 'outage' ? TEXTS.outage : STATUSES[bar.kind].name),
  ].join(', ');
  const look = {
    className: `${styles.bar} ${styles.paint}`,
    // The first column holds the doors.
    style: { gridColumn: `${Math.max(0, from) + 2} / ${Math.min(days.length, to) + 2}` },
    title: label,
    'aria-label': label,
    'data-kind': bar.kind,
    'data-cut-start': from < 0 || undefined,
    'data-cut-end': to > days.length || undefined,
  };
  return bar.number_booking === null ? (
    <button type="button" {...look} onClick={() => onPick({ kind: 'outage', bar })}>
      <Wrench /> <span>{name}</span>
    </button>
  ) : (
    <Link {...look} to={bookingPath(bar.number_booking)}>
      <span>{name}</span>
    </Link>
  );
}

function NightCell({
  category,
  night,
  onPick,
}: {
  category: ChartCategory;
  night: ChartNight;
  onPick: GridProps['onPick'];
}): ReactNode {
  const t = useT();
  const format = useFormat();
  const { today, night_in_progress } = useHotel();
  const { free, price, price_set, closed } = night;
  const facts = [
    category.name,
    format.day(night.night),
    t(free < 0 ? TEXTS.overbooked : TEXTS.free, { n: Math.abs(free) }),
    format.money(price),
    price_set && t(TEXTS.ownPrice),
    closed && t(TEXTS.closed),
  ];
  return (
    <button
      type="button"
      className={styles.night}
      aria-label={facts.filter(Boolean).join(', ')}
      data-short={closed || free < 1 || undefined}
      disabled={night.night < (night_in_progress ?? today)}
      onClick={() => onPick({ kind: 'rates', category: category.id, night })}
    >
      <b>{closed ? <Lock /> : free}</b>
      <small data-set={price_set || undefined}>{format.money(price)}</small>
    </button>
  );
}

function CategoryRows({ category, ...grid }: GridProps & { category: ChartCategory }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { onPick } = grid;
  const barsOf = (bars: readonly Bar[]): ReactNode =>
    bars.map((bar) => <BarView key={bar.start} bar={bar} {...grid} />);
  return (
    <>
      <div className={`${styles.row} ${styles.category}`}>
        <div className={styles.head}>
          <h2>
            {category.name} <small>{format.count('rooms', category.rooms)}</small>
          </h2>
          {!category.has_doors && (
            <button
              type="button"
              aria-label={t(TEXTS.addOutage, { category: category.name })}
              onClick={() => onPick({ kind: 'new-outage', category: category.id })}
            >
              <Wrench />
            </button>
          )}
        </div>
        {category.nights.map((night) => (
          <NightCell key={night.night} category={category} night={night} onPick={onPick} />
        ))}
      </div>
      {category.lanes.map((bars, index) => (
        <div key={index} className={styles.row}>
          <div className={styles.head}>
            <small>{t(TEXTS.noDoor)}</small>
          </div>
          {barsOf(bars)}
        </div>
      ))}
      {category.doors.map((room) => {
        const state = t(room.dirty ? TEXTS.dirty : TEXTS.clean);
        return (
          <div key={room.door} className={styles.row}>
            <button
              type="button"
              className={styles.head}
              aria-label={`${t(TEXTS.room, { door: room.door })} ${state}`}
              onClick={() => onPick({ kind: 'room', category: category.id, room })}
            >
              <b>{room.door}</b>{' '}
              <small className={styles.state} data-dirty={room.dirty || undefined}>
                {state}
              </small>
            </button>
            {barsOf(room.bars)}
          </div>
        );
      })}
    </>
  );
}

interface ChartGridProps {
  label: string;
  chart: readonly ChartCategory[];
  onPick: GridProps['onPick'];
}

export function ChartGrid({ label, chart, onPick }: ChartGridProps): ReactNode {
  const format = useFormat();
  const { today } = useHotel();
  const days = chart[0]?.nights.map(({ night }) => night) ?? [];
  const months = [...new Set(days.map((day) => format.day(day, { month: 'long' })))];
  const measures = {
    '--nights': days.length,
    '--today': days.includes(today) ? days.indexOf(today) : -days.length,
  } as CSSProperties;
  return (
    <section className={styles.frame} aria-label={label}>
      <div className={styles.grid} style={measures}>
        <div className={`${styles.row} ${styles.days}`}>
          <div className={styles.head}>{months.join(' – ')}</div>
          {days.map((day) => (
            <time
              key={day}
              dateTime={day}
              aria-current={day === today ? 'date' : undefined}
              data-weekend={['sat', 'sun'].includes(weekdayOf(day)) || undefined}
            >
              <small>{format.day(day, { weekday: 'short' })}</small> {format.day(day, { day: 'numeric' })}
            </time>
          ))}
        </div>
        {chart.map((category) => (
          <CategoryRows key={category.id} category={category} days={days} onPick={onPick} />
        ))}
      </div>
    </section>
  );
}
