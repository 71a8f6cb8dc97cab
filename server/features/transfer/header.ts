import { columnNamed, columnResembled } from './columns';

export const MAX_LINES_ABOVE_HEADER = 50;
/** A booking needs a number, two dates, a room and a sum. */
const FEWEST_HEADINGS = 5;

/**
 * How much a line looks like the header, or 0. A title may stand above it. Known headings count most; a line of
 * unknown words can still be a header, whose columns the user then names.
 */
export function headerScore(cells: readonly string[]): number {
  const known = new Set(cells.map((cell) => columnNamed(cell) ?? columnResembled(cell)).filter(Boolean)).size;
  if (known > 1) return known;
  const filled = cells.filter((cell) => cell.trim() !== '');
  const areWords = filled.every((cell) => cell.length <= 40 && /^[\p{L}#№]/u.test(cell.trim()));
  return filled.length >= FEWEST_HEADINGS && areWords ? 1 : 0;
}

/** A table from its header on. */
export interface Sheet {
  name: string;
  score: number;
  /** The header's row, as a spreadsheet numbers it. */
  row: number;
  records: string[][];
  /** Only in a CSV file, where a row can have too many cells or too few. */
  delimiter?: string;
}
