import { addDays, type Day } from './dates';

/** A run of nights. `finish` is the morning after the last. */
export interface Span {
  start: Day;
  finish: Day;
}

export const hasNight = ({ start, finish }: Span, night: Day): boolean => start <= night && night < finish;
export const isWithin = (inner: Span, outer: Span): boolean =>
  outer.start <= inner.start && inner.finish <= outer.finish;
export const overlap = (a: Span, b: Span): boolean => a.start < b.finish && b.start < a.finish;
export const haveSameDates = (a: Span, b: Span): boolean => a.start === b.start && a.finish === b.finish;

/** Joins nights that follow one another. */
export function spansOf(nights: Iterable<Day>): Span[] {
  const spans: Span[] = [];
  for (const night of [...nights].sort()) {
    const last = spans.at(-1);
    if (last?.finish === night) last.finish = addDays(night, 1);
    else spans.push({ start: night, finish: addDays(night, 1) });
  }
  return spans;
}
