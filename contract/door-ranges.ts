import { plainText } from './reading';

const MAX_DOORS = 2000;
/** From here up, two numbers of one length can only be doors, and not a building and a room. */
const PLAIN_DOOR_DIGITS = 3;

interface Range {
  first: string;
  last: string;
}

function rangeIn(label: string): Range | null {
  const [, first, last] = /^(\d{1,6}) ?(?:-|\.\.) ?(\d{1,6})$/.exec(plainText(label)) ?? [];
  return first && last ? { first, last } : null;
}

const sizeOf = ({ first, last }: Range): number => Number(last) - Number(first) + 1;
const isPlain = ({ first, last }: Range): boolean => first.length === last.length && first.length >= PLAIN_DOOR_DIGITS;
const overlap = (a: Range, b: Range): boolean => Number(a.first) <= Number(b.last) && Number(b.first) <= Number(a.last);

/**
 * Gives a function that lists the doors of a range such as 201-215, or gives null for one door. A hotel may also name
 * doors by building and room, as 1-1, 1-2 and 2-14, so short pairs are ranges only if all of `labels` can be.
 */
export function doorRanges(labels: readonly string[]): (label: string) => string[] | null {
  const short = labels.flatMap((label) => rangeIn(label) ?? []).filter((range) => !isPlain(range));
  const areShortRanges = short.every(
    (range) =>
      sizeOf(range) > 1 &&
      range.last.length <= range.first.length + 1 &&
      (!range.last.startsWith('0') || range.first.startsWith('0')) &&
      !short.some((other) => other !== range && overlap(range, other)),
  );
  return (label) => {
    const range = rangeIn(label);
    if (!range || !(isPlain(range) || areShortRanges) || sizeOf(range) < 2 || sizeOf(range) > MAX_DOORS) return null;
    return Array.from({ length: sizeOf(range) }, (_, index) =>
      String(Number(range.first) + index).padStart(range.first.length, '0'),
    );
  };
}
