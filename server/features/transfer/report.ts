import { plural } from '@contract/language';
import { SetupError } from '../../platform/base/setup-error';

const MAX_PROBLEMS_SHOWN = 30;
const MAX_ROWS_NAMED = 5;

/** What is wrong with one cell. Whoever reads the row adds its number, its column and its text. */
export class BadCell extends Error {}

/** A cell's text inside a message: short, on one line, and with nothing that a terminal would obey. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** Collects what is wrong with a file, so that one run names it all. Rows are counted as a spreadsheet shows them. */
export class Report {
  private readonly problems: { row: number; text: string }[] = [];
  private readonly remarks = new Map<string, number[]>();

  problem(row: number, text: string): void {
    this.problems.push({ row, text });
  }

  /** Something that was decided for the user, and that they should know. */
  remark(row: number, text: string): void {
    const rows = this.remarks.get(text) ?? [];
    rows.push(row);
    this.remarks.set(text, rows);
  }

  get notes(): string[] {
    return [...this.remarks].map(([text, rows]) => {
      const more = rows.length > MAX_ROWS_NAMED ? ` and ${rows.length - MAX_ROWS_NAMED} more` : '';
      return `${plural(rows.length, 'en', { one: 'Row', other: 'Rows' })} ${rows.slice(0, MAX_ROWS_NAMED).join(', ')}${more}: ${text}`;
    });
  }

  assertClean(): void {
    if (this.problems.length === 0) return;
    const shown = this.problems.toSorted((a, b) => a.row - b.row).slice(0, MAX_PROBLEMS_SHOWN);
    const more = this.problems.length - shown.length;
    throw refuseFile(
      ...shown.map(({ row, text }) => `Row ${row}: ${text}`),
      ...(more > 0 ? [`…and ${more} more.`] : []),
    );
  }
}

export function refuseFile(...lines: string[]): SetupError {
  return new SetupError([...lines, 'Nothing was imported.'].join('\n'));
}
