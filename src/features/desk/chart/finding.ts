import { foldText } from '@contract/names';
import type { Row } from './rows';

// The browser's own search sees only the rows that are drawn, so the chart has one of its own.

/** Whether a word of `text` begins with what was typed. */
export function isFound(text: string, sought: string): boolean {
  return sought.trim() !== '' && ` ${foldText(text)}`.includes(` ${foldText(sought).trim()}`);
}

export function rowsFound(rows: readonly Row[], sought: string): Row[] {
  return rows.filter(
    ({ room, bars }) => (room && isFound(room.door, sought)) || bars.some(({ label }) => isFound(label, sought)),
  );
}
