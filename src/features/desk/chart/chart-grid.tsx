import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import { type CSSProperties, type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import type { Day } from '@contract/dates';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import styles from './chart.module.css';
import { DaysRow } from './days-row';
import { DragArea } from './drag-area';
import { Drop } from './drop';
import { DragStatus, Ghost } from './ghost';
import { type Held, landingOf, type Shift } from './moves';
import { type Picked, RowView } from './row-view';
import { DAYS_HEIGHT, type Layout, type Row, stayKeyOf } from './rows';
import { useClock } from './use-clock';

/** Enough for Tab to find the next row, and for a quick wheel not to outrun the drawing. */
const ROWS_OUT_OF_SIGHT = 6;

/** Such a price needs a wider column, or it touches its neighbours. */
const showsKopecks = ({ kind, category }: Row): boolean =>
  kind === 'category' && category.nights.some(({ price }) => price % KOPECKS_PER_ROUBLE !== 0);

interface ChartGridProps {
  label: string;
  layout: Layout;
  /** The element that scrolls. */
  frame: HTMLElement | null;
  sought: string;
  chosenDay: Day;
  onFrame: (frame: HTMLElement | null) => void;
  onChooseDay: (day: Day) => void;
  onPick: (picked: Picked) => void;
}

export function ChartGrid(props: ChartGridProps): ReactNode {
  const { label, layout, frame, sought, chosenDay, onFrame, onChooseDay, onPick } = props;
  const clock = useClock();
  const [hand, setHand] = useState<{ held: Held; isDropped: boolean } | null>(null);
  /** The stay that the keyboard took last. Its row stays drawn, and the focus follows it there. */
  const [followed, setFollowed] = useState<string>();
  const held = hand?.held ?? null;
  const dragged = hand?.isDropped ? null : held;
  const { rows, days } = held ?? layout;
  const landing = held && landingOf(held, clock);

  const isFollowed = ({ bars }: Row): boolean => bars.some((bar) => stayKeyOf(bar) === followed);
  const kept = held?.origin ?? (followed === undefined ? -1 : rows.findLastIndex(isFollowed));
  // oxlint-disable-next-line react/incompatible-library -- None of its functions is passed to a memoized row.
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => frame,
    estimateSize: (index) => rows[index]?.height ?? 0,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), ...(kept < 0 ? [] : [kept])])].sort((a, b) => a - b),
      [kept],
    ),
    paddingStart: DAYS_HEIGHT,
    overscan: ROWS_OUT_OF_SIGHT,
  });

  const isIdle = hand === null;
  useEffect(() => {
    if (!isIdle || followed === undefined) return;
    const bars = [...(frame?.querySelectorAll<HTMLElement>(`[data-stay="${CSS.escape(followed)}"]`) ?? [])];
    // The focus is lost with a bar that has moved, or with a dialog. One that was put elsewhere stays there.
    if (document.activeElement === document.body) bars.at(-1)?.focus();
    else bars.find((bar) => bar === document.activeElement)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isIdle, followed, frame]);

  function take(taken: Held): void {
    setHand((now) => now ?? { held: taken, isDropped: false });
    setFollowed(taken.bar && taken.column === null ? stayKeyOf(taken.bar) : undefined);
  }
  const shift = useCallback(
    (shiftOf: (now: Held) => Shift | null) =>
      setHand((now) => (now && !now.isDropped ? { ...now, held: { ...now.held, shift: shiftOf(now.held) } } : now)),
    [],
  );

  const hasKopecks = useMemo(() => rows.some(showsKopecks), [rows]);
  const measures = {
    height: virtualizer.getTotalSize(),
    '--nights': days.length,
    '--least-night': hasKopecks ? '5.25rem' : '4rem',
    '--today': days.includes(clock.today) ? days.indexOf(clock.today) : -days.length,
  } as CSSProperties;
  return (
    <div className={styles.chart}>
      <section ref={onFrame} className={styles.frame} aria-label={label} aria-busy={hand?.isDropped}>
        {frame && (
          <DragArea
            frame={frame}
            style={measures}
            layout={layout}
            held={dragged}
            onTake={take}
            onShift={shift}
            onDrop={() => setHand((now) => (now?.held.shift ? { ...now, isDropped: true } : null))}
            onCancel={() => setHand((now) => (now?.isDropped ? now : null))}
          >
            <DaysRow days={days} rows={rows} chosen={chosenDay} onChoose={onChooseDay} />
            {virtualizer.getVirtualItems().map(({ key, index }) => (
              <RowView
                key={key}
                row={rows[index] as Row}
                index={index}
                days={days}
                heldBar={index === held?.origin ? held.bar : undefined}
                sought={sought}
                onPick={onPick}
              />
            ))}
            {held && landing && <Ghost held={held} landing={landing} />}
            {held && <div className={styles.cover} data-grip={dragged?.bar ? dragged.grip : undefined} />}
          </DragArea>
        )}
      </section>
      <DragStatus held={dragged} landing={dragged && landing} />
      {hand?.isDropped && landing && <Drop held={hand.held} landing={landing} onDone={() => setHand(null)} />}
    </div>
  );
}
