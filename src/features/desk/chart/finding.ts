import { foldText } from '@contract/names';
import { Surname } from '@contract/surnames';
import type { Row } from './rows';

// The browser's own search sees only the rows that are drawn, so the chart has a search of its own.

/** Every bar is asked about the same text, so it is prepared once. */
let last = { sought: '', surname: new Surname('') };

function isOtherSpelling(word: string, sought: string): boolean {
  if (last.sought !== sought) last = { sought, surname: new Surname(sought) };
  return last.surname.initials.has(word.charAt(0)) && last.surname.matches(word);
}

/** Whether a word of `text` begins with what was typed, or is another spelling of it. */
export function isFound(text: string, sought: string): boolean {
  if (sought.trim() === '') return false;
  return (
    ` ${foldText(text)}`.includes(` ${foldText(sought)}`) ||
    text.split(' ').some((word) => isOtherSpelling(word, sought))
  );
}

export function rowsFound(rows: readonly Row[], sought: string): Row[] {
  return rows.filter(
    ({ room, bars }) => (room && isFound(room.door, sought)) || bars.some(({ label }) => isFound(label, sought)),
  );
}
