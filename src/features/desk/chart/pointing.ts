import { addDays } from '@contract/dates';
import type { Held, StayBar } from './moves';
import { DAYS_HEIGHT, type Layout } from './rows';

// Converts points on the screen to the chart's rows and nights.

export interface Point {
  x: number;
  y: number;
}

/** The cell above the doors. It stays in the frame's corner however the chart is scrolled. */
export const cornerOf = (frame: Element): HTMLElement => frame.querySelector('[data-corner]') as HTMLElement;

/** Null if the point is not on a row that can be seen. */
export function spotAt(
  frame: Element,
  { rows, days }: Layout,
  { x, y }: Point,
): { row: number; column: number; isOnHead: boolean } | null {
  const corner = cornerOf(frame);
  const [seen, head] = [frame.getBoundingClientRect(), corner.getBoundingClientRect()];
  if (x < seen.left || x > seen.right || y < head.top + DAYS_HEIGHT || y > seen.bottom) return null;
  const offset = y - head.top + frame.scrollTop;
  const row = rows.findIndex(({ top, height }) => offset < top + height);
  const nightWidth = (frame.scrollWidth - head.width) / days.length;
  const column = (Math.max(0, x - head.right) + frame.scrollLeft) / nightWidth;
  return row < 0 ? null : { row, column: Math.min(column, days.length - 0.5), isOnHead: x < head.right };
}

/** A bar that can move, or the empty part of a row. */
export function canTake(target: EventTarget): boolean {
  return target instanceof Element && (target.matches('[data-row]') || target.closest('[data-bar]') !== null);
}

function pointOf(event: Event): Point | null {
  if (event instanceof KeyboardEvent) return null;
  const { clientX, clientY } = event instanceof MouseEvent ? event : ((event as TouchEvent).changedTouches[0] as Touch);
  return { x: clientX, y: clientY };
}

/** What the press, touch or key that began a drag has taken hold of. */
export function take(frame: Element, layout: Layout, event: Event): Held | null {
  const target = event.target as HTMLElement;
  const origin = Number(target.closest<HTMLElement>('[data-row]')?.dataset.row);
  const row = layout.rows[origin];
  if (!row || !target.isConnected) return null;
  const bar = row.bars[Number(target.closest<HTMLElement>('[data-bar]')?.dataset.bar)] as StayBar | undefined;
  const point = pointOf(event);
  const column = point && (spotAt(frame, layout, point)?.column ?? null);
  const night = layout.days[Math.floor(column ?? -1)];
  const span = bar ?? (night && { start: night, finish: addDays(night, 1) });
  if (!span) return null;
  const grip = (target.dataset.grip ?? 'body') as Held['grip'];
  return { ...layout, origin, bar: bar ?? null, span, grip, column, shift: { row: origin, start: 0, finish: 0 } };
}
