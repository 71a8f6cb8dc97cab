import type { LeftOut } from '@contract/api/feeds';
import { type Day, daysBetween, nightsOf } from '@contract/dates';
import { hasNight, type Span, spansOf } from '@contract/spans';
import type { EchoJudge } from './closed-nights';
import type { Block } from './read-calendar';

/** Nights that somebody seems to have booked. */
export interface Sighting extends Span, Pick<Block, 'uid' | 'code' | 'note'> {
  isMasked: boolean;
}

export interface Knowledge {
  onSale: Span;
  longestStay: number;
  /** They were a stay's at the last reading, and are so for as long as the feed has them. */
  soldNights: ReadonlySet<Day>;
  judge: EchoJudge;
  leftOutBefore: readonly LeftOut[];
}

export interface Findings {
  sightings: Sighting[];
  leftOut: LeftOut[];
  /** The nights that repeat our calendar, each with its event's uid. */
  echoes: Map<Day, string>;
}

/** `own` are the block's nights that do not come from our calendar. */
function isTooLong(block: Block, own: readonly Day[], echoed: number, known: Knowledge): boolean {
  const length = daysBetween(block.start, block.finish);
  if (block.code !== null) return false;
  if (length - echoed > known.longestStay) return true;
  // A closure stays one when our own closed nights cover most of it, or when the channel trims its past.
  return known.leftOutBefore.some(
    (before) =>
      before.reason === 'too_long' &&
      own.length > 0 &&
      own.every((night) => hasNight(before, night)) &&
      (length > known.longestStay || (block.start <= known.onSale.start && block.finish === before.finish)),
  );
}

/** A block that is surely a stay comes first, then the earliest and longest. */
const inOrder = (a: Block, b: Block): number =>
  Number(b.code !== null) - Number(a.code !== null) ||
  a.start.localeCompare(b.start) ||
  b.finish.localeCompare(a.finish);

/** Tells a feed's stays from its closures and its echoes. A listing is one room, so a night goes to one stay. */
export function findStays(blocks: readonly Block[], known: Knowledge): Findings {
  const { onSale, soldNights, judge } = known;
  const allNights = nightsOf(onSale.start, onSale.finish);
  const indexOf = (day: Day): number => Math.max(0, daysBetween(onSale.start, day));
  const { sightings, leftOut, echoes }: Findings = { sightings: [], leftOut: [], echoes: new Map() };
  const taken = new Set<Day>();

  for (const block of blocks.toSorted(inOrder)) {
    const { start, finish, uid, code, note } = block;
    const nights = allNights.slice(indexOf(start), indexOf(finish)).filter((night) => !taken.has(night));
    if (nights.length === 0) continue;
    if (block.isClosure) {
      leftOut.push({ start, finish, reason: 'closure' });
      continue;
    }
    const own = nights.filter((night) => judge(night, block) !== 'echo');
    const isLong = isTooLong(block, own, nights.length - own.length, known);
    if (isLong) leftOut.push({ start, finish, reason: 'too_long' });

    const isMasked = (night: Day): boolean => isLong || judge(night, block) !== null;
    const sold = nights.filter((night) => soldNights.has(night) || !isMasked(night));
    for (const night of sold) taken.add(night);
    for (const night of nights) {
      const verdict = taken.has(night) ? null : judge(night, block);
      if (verdict === 'echo' || (verdict === 'lingering' && !isLong)) echoes.set(night, uid);
    }
    for (const span of spansOf(sold)) {
      const hasBegun = span.start === onSale.start && sold.length === nights.length && start < span.start;
      const masked = sold.some((night) => hasNight(span, night) && isMasked(night));
      sightings.push({ ...span, ...(hasBegun && { start }), uid, code, note, isMasked: masked });
    }
  }

  for (const night of taken) echoes.delete(night);
  leftOut.push(...spansOf(echoes.keys()).map((span) => ({ ...span, reason: 'echo' as const })));
  return { sightings, echoes, leftOut: leftOut.sort((a, b) => a.start.localeCompare(b.start)) };
}
