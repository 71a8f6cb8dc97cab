// Channels rename their events, join those that touch, and trim their past. A stay must still be known again, or the
// booking that was made of it would be counted beside it.

import { type Day, nightsOf } from '@contract/dates';
import { hasNight, haveSameDates, isWithin, overlap, type Span, spansOf } from '@contract/spans';
import { groupBy } from '../../platform/db/batches';
import type { Sighting } from './find-stays';

export interface KnownStay extends Span, Pick<Sighting, 'uid' | 'code'> {
  booking_id: number | null;
  /** Its guests have left, or never came. */
  isOver: boolean;
}

export interface Matches<Stay> {
  /** A stay that is not here has left the feed, or is in the past. */
  found: Map<Stay, Sighting>;
  fresh: Sighting[];
}

const mayBeSame = (stay: KnownStay, { code }: Sighting): boolean => !stay.code || !code || stay.code === code;

/** A part of an event, which has no uid of its own. */
const partOf = (whole: Sighting, { start, finish }: Span): Sighting => ({ ...whole, start, finish, uid: '' });

export function matchStays<Stay extends KnownStay>(
  known: readonly Stay[],
  sightings: readonly Sighting[],
  tonight: Day,
): Matches<Stay> {
  const found = new Map<Stay, Sighting>();
  let fresh = [...sightings];
  const ahead = ({ start, finish }: Span): Span => ({ start: start > tonight ? start : tonight, finish });
  const bookedFirst = known.toSorted((a, b) => Number(b.booking_id !== null) - Number(a.booking_id !== null));
  const unmatched = (): Stay[] => bookedFirst.filter((stay) => !stay.isOver && !found.has(stay));

  function pair(isSame: (stay: Stay, sighting: Sighting) => boolean): void {
    for (const stay of unmatched()) {
      const sighting = fresh.find((each) => mayBeSame(stay, each) && isSame(stay, each));
      if (!sighting) continue;
      const hasBegun = stay.start <= tonight && sighting.start <= tonight;
      found.set(stay, hasBegun ? { ...sighting, start: stay.start } : sighting);
      fresh = fresh.filter((each) => each !== sighting);
    }
  }

  /**
   * Takes a stay's nights out of the longer events that now cover it. Only a stay with a booking may span several
   * events.
   */
  function carveOut(stay: Stay): void {
    const span = ahead(stay);
    const around = fresh.filter((each) => each.code === null && overlap(each, span));
    const isWhole = nightsOf(span.start, span.finish).every((night) => around.some((each) => hasNight(each, night)));
    if (!around[0] || !isWhole || (around.length > 1 && stay.booking_id === null)) return;
    found.set(stay, partOf(around[0], stay));
    fresh = fresh.flatMap((each) => {
      if (!around.includes(each)) return each;
      const rest = nightsOf(ahead(each).start, each.finish).filter((night) => !hasNight(span, night));
      return spansOf(rest).map((part) => partOf(each, part));
    });
  }

  // A stay that is over takes no room, so a wrong match would hide a new guest. Only a certain match counts.
  for (const stay of known.filter(({ isOver }) => isOver)) {
    const isTheirs = (each: Sighting): boolean =>
      mayBeSame(stay, each) && (haveSameDates(each, stay) || (each.uid === stay.uid && isWithin(each, stay)));
    const sighting = fresh.find(isTheirs);
    if (sighting) found.set(stay, { ...sighting, start: stay.start, finish: stay.finish });
    fresh = fresh.filter((each) => !isTheirs(each));
  }

  const named = groupBy(sightings, ({ uid }) => uid);
  pair((stay, { code }) => code !== null && code === stay.code);
  pair((stay, sighting) => haveSameDates(ahead(stay), ahead(sighting)));
  pair(
    (stay, sighting) =>
      stay.uid === sighting.uid &&
      named.get(stay.uid)?.length === 1 &&
      (stay.finish > tonight || overlap(stay, sighting)) &&
      !unmatched().some((other) => other !== stay && other.finish > tonight && isWithin(ahead(other), sighting)),
  );
  for (const stay of unmatched()) if (stay.finish > tonight) carveOut(stay);
  pair((stay, sighting) => stay.finish > tonight && overlap(ahead(stay), sighting));

  // The past nights of an event may be those of a guest who has left.
  const isJoinedToPast = (each: Sighting): boolean =>
    known.some((stay) => stay.finish <= tonight && overlap(stay, each));
  return { found, fresh: fresh.map((each) => (isJoinedToPast(each) ? { ...each, ...ahead(each) } : each)) };
}
