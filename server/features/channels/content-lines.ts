// Channels put line breaks into their notes as they are. This gives the parser whole lines, and only those that matter.

/** The properties that are read, each with what follows its name unless it is a line of somebody's note. */
const READ = new Map<string, RegExp>([
  ['BEGIN', /^:V[A-Z]+$|^:(STANDARD|DAYLIGHT)$/i],
  ['END', /^:V[A-Z]+$|^:(STANDARD|DAYLIGHT)$/i],
  ['DURATION', /^(;[^:]*)?:[+-]?P[\dT]/i],
  ['STATUS', /^:[A-Z-]+$/i],
  ['UID', /^[;:]\S/],
  ['SUMMARY', /^[;:](?! )/],
  ['DESCRIPTION', /^[;:](?! )/],
  // No note begins a line with these, so a damaged one is left for the parser to refuse.
  ...['DTSTART', 'DTEND', 'RRULE', 'RDATE', 'PRODID', 'TZID', 'TZOFFSETFROM', 'TZOFFSETTO'].map(
    (name) => [name, /^/] as const,
  ),
]);
const FREE_TEXT = /^(SUMMARY|DESCRIPTION|LOCATION|COMMENT|X-.*)$/;
const ANY_PROPERTY = /^[A-Z][A-Z\d-]*(;[^:]*)?:/i;

interface Line {
  name: string;
  parts: string[];
}

/** A fold may fall inside a letter, so folds are undone on the bytes. */
function unfolded(bytes: Uint8Array): string[] {
  const joined = Buffer.from(bytes)
    .toString('latin1')
    .replace(/[\r\n]+/g, '\n')
    .replace(/\n[ \t]/g, '');
  return new TextDecoder()
    .decode(Buffer.from(joined, 'latin1'))
    .trim()
    .split('\n')
    .map((line) => line.trimEnd());
}

function beginsProperty(line: string, written: string, isAfterText: boolean): boolean {
  const rest = line.slice(written.length);
  if (READ.get(written.toUpperCase())?.test(rest)) return true;
  if (!isAfterText) return ANY_PROPERTY.test(line);
  return !READ.has(written) && written === written.toUpperCase() && ANY_PROPERTY.test(line);
}

export function contentLines(bytes: Uint8Array): string[] {
  const lines: Line[] = [];
  for (const line of unfolded(bytes)) {
    const [written = ''] = /^[A-Z][A-Z\d-]*/i.exec(line) ?? [];
    const last = lines.at(-1);
    const isAfterText = last !== undefined && (FREE_TEXT.test(last.name) || !READ.has(last.name));
    if (!last || beginsProperty(line, written, isAfterText)) lines.push({ name: written.toUpperCase(), parts: [line] });
    else last.parts.push(isAfterText ? `\\n${line}` : line);
  }
  return lines.filter(({ name }, index) => index === 0 || READ.has(name)).map(({ parts }) => parts.join(''));
}
