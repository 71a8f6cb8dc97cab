import type { Bar } from '@contract/api/desk-chart';
import { addDays, type Day, daysBetween } from '@contract/dates';
import { overlap, type Span } from '@contract/spans';
import { type Layout, type Row, stayKeyOf } from './rows';

// Where a bar can be taken, and where it would land. The server has the last word.

export type StayBar = Bar & { stay: NonNullable<Bar['stay']>; number_booking: string };

export interface Clock {
  today: Day;
  /** The first night on sale: after midnight it is still yesterday's. */
  tonight: Day;
}

/** Whether a bar can go to another door, to other dates as a whole, and be stretched at each end. */
export type Freedom = Record<'door' | 'dates' | 'start' | 'finish', boolean>;

const later = (a: Day, b: Day): Day => (a > b ? a : b);

export function freedomOf({ stay, kind, beyond, start, finish }: Bar, { tonight }: Clock): Freedom | null {
  if (!stay || (kind !== 'confirmed' && kind !== 'checked_in') || beyond === 'early' || beyond === 'late') return null;
  const [isAhead, isLast] = [finish > tonight, finish >= stay.finish];
  if (!isAhead && !isLast) return null;
  if (stay.managed_elsewhere)
    return isAhead && !beyond ? { door: true, dates: false, start: false, finish: false } : null;
  if (kind === 'checked_in') return { door: isAhead && !beyond, dates: false, start: false, finish: isLast };
  const isFirst = start <= later(stay.start, tonight);
  return { door: true, dates: isFirst && isLast, start: isFirst, finish: isLast };
}

/** The row that it is over, and by how many days each of its ends has gone. */
export interface Shift {
  row: number;
  start: number;
  finish: number;
}

/** The current drag. It keeps a snapshot of the chart, so that a live update cannot move rows under the pointer. */
export interface Held extends Layout {
  origin: number;
  /** Null when empty nights are being marked for a new booking. */
  bar: StayBar | null;
  span: Span;
  grip: 'body' | 'start' | 'finish';
  /** Where it was taken hold of, in nights from the chart's start. Null for the keyboard. */
  column: number | null;
  /** Null while the pointer is off the chart. */
  shift: Shift | null;
}

const isSamePlace = (a?: Row, b?: Row): boolean => a?.category === b?.category && a?.room === b?.room;

/** Leaves a bar at least one night. */
function stretched({ span }: Held, shift: Shift, end: 'start' | 'finish', by: number): Shift {
  const spare = daysBetween(span.start, span.finish) - 1;
  return end === 'start'
    ? { ...shift, start: Math.min(by, shift.finish + spare) }
    : { ...shift, finish: Math.max(by, shift.start - spare) };
}

/** `isOnHead`: the pointer is on the doors' own column, where a bar keeps its dates. */
export function shiftByPointer(
  held: Held,
  { row, column, isOnHead }: { row: number; column: number; isOnHead: boolean },
  clock: Clock,
): Shift {
  const unmoved = { row: held.origin, start: 0, finish: 0 };
  const from = held.column ?? column;
  if (!held.bar) {
    const nights = Math.floor(column) - Math.floor(from);
    return { ...unmoved, start: Math.min(0, nights), finish: Math.max(0, nights) };
  }
  // Days are counted by the distance dragged, so a small sideways drift on the way to another door changes no date.
  const days = Math.round(column - from);
  const freedom = freedomOf(held.bar, clock);
  if (held.grip !== 'body') return stretched(held, unmoved, held.grip, days);
  if (!freedom?.door) return stretched(held, unmoved, 'finish', days);
  const slid = freedom.dates && !isOnHead ? days : 0;
  return { row, start: slid, finish: slid };
}

export interface KeyStep {
  rows: number;
  days: number;
  isStretch: boolean;
}

export function shiftByKey(held: Held, { rows: down, days, isStretch }: KeyStep, clock: Clock): Shift | null {
  const { rows, origin, bar, shift } = held;
  const freedom = bar && freedomOf(bar, clock);
  if (!shift || !freedom) return shift;
  // Only a whole stay that is still awaited changes its door and its dates in one go.
  if (down !== 0) {
    if (!freedom.door || (!freedom.dates && (shift.start !== 0 || shift.finish !== 0))) return shift;
    let row = shift.row;
    while (isSamePlace(rows[row], rows[shift.row])) row += down;
    return rows[row] ? { ...shift, row } : shift;
  }
  if (freedom.dates && !isStretch) return { ...shift, start: shift.start + days, finish: shift.finish + days };
  if (!freedom.dates && !isSamePlace(rows[shift.row], rows[origin])) return shift;
  const end = freedom.finish ? 'finish' : 'start';
  return freedom[end] ? stretched(held, shift, end, shift[end] + days) : shift;
}

export type Obstacle =
  { kind: 'past' | 'needs-door' | 'unlisted' | 'linked' } | { kind: 'taken' | 'outage'; by: Bar; night: Day };

export interface Landing extends Span {
  row: Row;
  hasNewPlace: boolean;
  /** The guests are checked in, so they move now, for the rest of their stay. */
  isMoveNow: boolean;
  /** The stay's new dates, where they differ. */
  dates: Partial<Span>;
  obstacle?: Obstacle;
}

/**
 * Whether the row belongs to another category that lists no doors. Its label then counts as a room of the stay's own
 * category.
 */
export const isForeignLabel = ({ category }: Row, { stay }: StayBar): boolean =>
  !category.has_doors && category.id !== stay.category;

/** Whether it would take a night that only a linked system may sell. */
function takesLinkedNight({ row: { category }, dates }: Landing, bar: StayBar | null, origin?: Row): boolean {
  if (!category.linked || !bar) return category.linked === true;
  const { start = bar.stay.start, finish = bar.stay.finish } = dates;
  const isAtHome = category.id === origin?.category.id || category.id === bar.stay.category;
  return !isAtHome || start < bar.stay.start || finish > bar.stay.finish;
}

function obstacleTo({ row, dates, ...landing }: Landing, bar: StayBar | null, clock: Clock): Obstacle | undefined {
  const { tonight } = clock;
  if (Object.values(dates).some((day) => day < tonight)) return { kind: 'past' };
  if (!row.room) return bar?.kind === 'checked_in' && landing.hasNewPlace ? { kind: 'needs-door' } : undefined;
  if (bar && landing.hasNewPlace && isForeignLabel(row, bar) && !freedomOf(bar, clock)?.dates)
    return { kind: 'unlisted' };
  // Nights that the bar already holds in this room cannot be obstacles.
  const isKept = (night: Day): boolean => !!bar && !landing.hasNewPlace && bar.start <= night && night < bar.finish;
  const ahead = { start: later(landing.start, tonight), finish: landing.finish };
  for (const by of row.bars) {
    const night = later(by.start, ahead.start);
    const isOwn = bar !== null && stayKeyOf(by) === stayKeyOf(bar);
    if (!isOwn && night < ahead.finish && overlap(by, ahead) && (!isKept(night) || bar?.beyond))
      return { kind: by.kind === 'outage' ? 'outage' : 'taken', by, night };
  }
  return undefined;
}

export function landingOf({ rows, origin, bar, span, shift }: Held, clock: Clock): Landing | null {
  if (!shift) return null;
  const hasNewPlace = !isSamePlace(rows[shift.row], rows[origin]);
  const [start, finish] = [addDays(span.start, shift.start), addDays(span.finish, shift.finish)];
  const isMoveNow = hasNewPlace && bar?.kind === 'checked_in' && bar.start <= clock.today;
  const landing: Landing = {
    row: rows[hasNewPlace ? shift.row : origin] as Row,
    start: isMoveNow ? later(start, clock.tonight) : start,
    finish: isMoveNow ? bar.stay.finish : finish,
    hasNewPlace,
    isMoveNow,
    dates: {
      ...((!bar || shift.start !== 0) && { start }),
      // An overstay's extra nights are not booked yet, so its departure changes even if its end was not dragged.
      ...((!bar || shift.finish !== 0 || bar.beyond) && { finish }),
    },
  };
  const isLinked = takesLinkedNight(landing, bar, rows[origin]);
  return { ...landing, obstacle: isLinked ? { kind: 'linked' } : obstacleTo(landing, bar, clock) };
}
