import {
  type CollisionDetection,
  DndContext,
  KeyboardSensor,
  type KeyboardSensorOptions,
  useDraggable,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { useWindowEvent } from '@mantine/hooks';
import { type CSSProperties, type ReactNode, type SyntheticEvent, useEffect, useMemo, useRef } from 'react';
import { NO_ANNOUNCEMENTS, usePointerSensors } from '@/lib/dragging';
import styles from './chart.module.css';
import { type Held, type KeyStep, type Shift, shiftByKey, shiftByPointer } from './moves';
import { canTake, cornerOf, spotAt, take } from './pointing';
import type { Layout } from './rows';
import { useClock } from './use-clock';

/** Enter is left to open the booking. */
const KEYS = { start: ['Space'], end: ['Space', 'Enter'], cancel: ['Escape', 'Tab'] };
const ARROWS: Record<string, Omit<KeyStep, 'isStretch'>> = {
  ArrowUp: { rows: -1, days: 0 },
  ArrowDown: { rows: 1, days: 0 },
  ArrowLeft: { rows: 0, days: -1 },
  ArrowRight: { rows: 0, days: 1 },
};

/** The chart says where a bar is in its own status line, in the reader's language. */
const ACCESSIBILITY = {
  announcements: NO_ANNOUNCEMENTS,
  restoreFocus: false,
  screenReaderInstructions: { draggable: '' },
};

/** The keyboard's sensor ends only at a key. Left alone, it would drop its bar at the next Space typed anywhere. */
const letGo = (): void => void document.dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape' }));

interface SurfaceProps {
  frame: HTMLElement;
  style: CSSProperties;
  children: ReactNode;
}

/** One draggable serves all bars, so any row can be unmounted while scrolling, even that of the dragged bar. */
function Surface({ frame, style, children }: SurfaceProps): ReactNode {
  const { listeners = {}, setNodeRef, activatorEvent } = useDraggable({ id: 'chart' });
  useEffect(() => setNodeRef(cornerOf(frame)), [frame, setNodeRef]);
  useEffect(() => letGo, []);
  const handlers = Object.entries(listeners).map(([name, listener]) => [
    name,
    (event: SyntheticEvent) => canTake(event.target) && listener(event),
  ]);
  return (
    <div
      className={styles.grid}
      style={style}
      {...Object.fromEntries(handlers)}
      onBlur={activatorEvent instanceof KeyboardEvent ? letGo : undefined}
    >
      {children}
    </div>
  );
}

interface DragAreaProps extends SurfaceProps {
  layout: Layout;
  /** Null unless something is being dragged. */
  held: Held | null;
  onTake: (held: Held) => void;
  onShift: (shiftOf: (held: Held) => Shift | null) => void;
  onDrop: () => void;
  onCancel: () => void;
}

/** Turns dragging by mouse, touch or keyboard into a `Shift` of the held bar. */
export function DragArea({ layout, held, onTake, onShift, onDrop, onCancel, ...surface }: DragAreaProps): ReactNode {
  const { frame } = surface;
  const { today, tonight } = useClock();
  const keyboard = useMemo(
    (): KeyboardSensorOptions => ({
      keyboardCodes: KEYS,
      coordinateGetter(event) {
        const arrow = ARROWS[event.code];
        if (!arrow) return;
        event.preventDefault();
        onShift((now) => shiftByKey(now, { ...arrow, isStretch: event.shiftKey }, { today, tonight }));
      },
    }),
    [onShift, today, tonight],
  );
  const sensors = useSensors(...usePointerSensors(), useSensor(KeyboardSensor, keyboard));

  // A bar is a link, and the release that ends a drag must not follow it.
  const hasDragged = useRef(false);
  useWindowEvent('pointerdown', () => (hasDragged.current = false), true);
  useWindowEvent('click', (event) => hasDragged.current && event.detail > 0 && event.preventDefault(), true);

  // Each shift is reported as a separate drop target, so the chart is redrawn only when the shift changes.
  const findShift: CollisionDetection = ({ pointerCoordinates }) => {
    const spot = held && pointerCoordinates && spotAt(frame, held, pointerCoordinates);
    const shift = spot && shiftByPointer(held, spot, { today, tonight });
    return shift ? [{ id: JSON.stringify(shift), data: { shift } }] : [];
  };

  return (
    <DndContext
      sensors={sensors}
      accessibility={ACCESSIBILITY}
      autoScroll={{
        layoutShiftCompensation: false,
        threshold: { x: 0.08, y: 0.14 },
        canScroll: (element) => element === frame,
      }}
      collisionDetection={findShift}
      onDragStart={({ activatorEvent }) => {
        const taken = take(frame, layout, activatorEvent);
        hasDragged.current = true;
        if (taken) onTake(taken);
      }}
      onDragOver={({ collisions, activatorEvent }) => {
        if (!(activatorEvent instanceof KeyboardEvent)) onShift(() => (collisions?.[0]?.data?.shift as Shift) ?? null);
      }}
      onDragEnd={onDrop}
      onDragCancel={onCancel}
    >
      <Surface {...surface} />
    </DndContext>
  );
}
