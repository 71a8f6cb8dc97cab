import { Lock, Wrench } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Bar, ChartCategory, ChartDoor, ChartNight } from '@contract/api/desk-chart';
import type { Day } from '@contract/dates';
import { RuleMarks, useRuleWords } from '@/entities/stay-pickers/night-rules';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { BarView } from './bar-view';
import styles from './chart.module.css';
import { isFound } from './finding';
import type { Row } from './rows';
import { useClock } from './use-clock';
import { WORDS } from './words';

const TEXTS = {
  clean: { ru: 'чисто', en: 'clean' },
  dirty: { ru: 'убрать', en: 'dirty' },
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
  | { kind: 'outage'; door: string; bar: Bar }
  | { kind: 'feed'; id: number };

interface CategoryProps {
  category: ChartCategory;
  onPick: (picked: Picked) => void;
}

function NightCell({ category, night, onPick }: CategoryProps & { night: ChartNight }): ReactNode {
  const [t, format, { tonight }] = [useT(), useFormat(), useClock()];
  const { free, price, price_set, closed } = night;
  const rules = useRuleWords()(night);
  const facts = [
    category.name,
    format.day(night.night),
    t(free < 0 ? TEXTS.overbooked : TEXTS.free, { n: Math.abs(free) }),
    format.money(price),
    price_set && t(TEXTS.ownPrice),
    closed && t(TEXTS.closed),
    ...rules,
  ];
  return (
    <button
      type="button"
      className={styles.night}
      aria-label={facts.filter(Boolean).join(', ')}
      title={rules.join(', ') || undefined}
      data-short={closed || free < 1 || undefined}
      disabled={night.night < tonight}
      onClick={() => onPick({ kind: 'rates', category: category.id, night })}
    >
      <b>{closed ? <Lock /> : free}</b>
      <small data-set={price_set || undefined}>{format.money(price)}</small>
      <RuleMarks {...night} />
    </button>
  );
}

function CategoryCells({ category, onPick }: CategoryProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <>
      <div className={styles.head}>
        <h2 title={category.name}>
          <span>{category.name}</span> <small>{format.count('rooms', category.rooms)}</small>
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
    </>
  );
}

function DoorHead({ category, room, sought, onPick }: CategoryProps & { room: ChartDoor; sought: string }): ReactNode {
  const t = useT();
  const state = t(room.dirty ? TEXTS.dirty : TEXTS.clean);
  return (
    <button
      type="button"
      className={styles.head}
      aria-label={`${t(WORDS.room, { door: room.door })} ${state}`}
      data-found={isFound(room.door, sought) || undefined}
      onClick={() => onPick({ kind: 'room', category: category.id, room })}
    >
      <b>{room.door}</b>{' '}
      <small className={styles.state} data-dirty={room.dirty || undefined}>
        {state}
      </small>
    </button>
  );
}

interface RowViewProps extends Pick<CategoryProps, 'onPick'> {
  row: Row;
  index: number;
  days: readonly Day[];
  /** Its bar that is being dragged. */
  heldBar?: Bar | null;
  sought: string;
}

/** Neither scrolling nor dragging draws a row again. */
export const RowView = memo(function RowView({ row, index, days, heldBar, sought, onPick }: RowViewProps): ReactNode {
  const t = useT();
  const { kind, category, room, top, height } = row;
  return (
    <div className={styles.row} style={{ top, height }} data-row={index} data-kind={kind}>
      {kind === 'category' && <CategoryCells category={category} onPick={onPick} />}
      {kind === 'lane' && (
        <div className={styles.head}>
          <small>{t(WORDS.noDoor)}</small>
        </div>
      )}
      {room && <DoorHead category={category} room={room} sought={sought} onPick={onPick} />}
      {row.bars.map((bar, place) => (
        <BarView
          key={`${bar.start} ${bar.beyond}`}
          bar={bar}
          index={place}
          days={days}
          isBeneath={bar === row.intruder}
          mark={bar === heldBar ? 'held' : isFound(bar.label, sought) ? 'found' : undefined}
          onOpen={() =>
            onPick(
              bar.feed_stay_id
                ? { kind: 'feed', id: bar.feed_stay_id }
                : { kind: 'outage', door: room?.door ?? '', bar },
            )
          }
        />
      ))}
    </div>
  );
});
