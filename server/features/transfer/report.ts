import { type Language, plural, type Text } from '@contract/language';
import { SetupError } from '../../platform/base/setup-error';

const MAX_PROBLEMS_SHOWN = 30;
const MAX_ROWS_NAMED = 5;

/** What is wrong with one cell. Whoever reads the row adds its number, its column and its text. */
export class BadCell extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

export function failCell(ru: string, en: string): never {
  throw new BadCell({ ru, en });
}

/** Ends an import with nothing stored. The command prints the English, and the desk shows `text`. */
export class BadFile extends SetupError {
  constructor(
    readonly text: Text,
    readonly code = 'bad_file',
  ) {
    super(`${text.en}\nNothing was imported.`);
  }
}

/** A cell's text inside a message: short, on one line, and with nothing that a terminal would obey. */
export function quoted(text: string, language: Language = 'en'): string {
  const safe = JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  return language === 'ru' ? `«${safe.slice(1, -1).replaceAll('\\"', '"')}»` : safe;
}

export function nameRows(rows: readonly number[], language: Language): string {
  const more = rows.length - MAX_ROWS_NAMED;
  const word = {
    ru: rows.length > 1 ? 'Строки' : 'Строка',
    en: plural(rows.length, 'en', { one: 'Row', other: 'Rows' }),
  };
  const rest = { ru: ` и ещё ${more}`, en: ` and ${more} more` };
  return `${word[language]} ${rows.slice(0, MAX_ROWS_NAMED).join(', ')}${more > 0 ? rest[language] : ''}`;
}

/** One thing to say, with the rows that it is true of. */
export interface Said {
  rows: number[];
  text: Text;
}

function say(all: Map<string, Said>, row: number, text: Text): void {
  const said = all.get(text.en) ?? { rows: [], text };
  if (said.rows.at(-1) !== row) said.rows.push(row);
  all.set(text.en, said);
}

export const lineOf = ({ rows, text }: Said, language: Language): string =>
  `${nameRows(rows, language)}: ${text[language]}`;

const byRow = (a: Said, b: Said): number => (a.rows[0] ?? 0) - (b.rows[0] ?? 0);

/** Collects what is wrong with a file, so that one run names it all. Rows are counted as a spreadsheet shows them. */
export class Report {
  private readonly faults = new Map<string, Said>();
  private readonly remarks = new Map<string, Said>();
  /** The desk asks these with its own controls, so their English names the command's flags. */
  readonly questions: Said[] = [];
  /** Whether any phone or email could not be read. */
  hasBadContacts = false;

  problem(row: number, text: Text): void {
    say(this.faults, row, text);
  }

  ask(row: number, text: Text): void {
    this.questions.push({ rows: [row], text });
  }

  /** Something that was decided for the user, and that they should know. */
  remark(row: number, text: Text): void {
    say(this.remarks, row, text);
  }

  get problems(): Said[] {
    return [...this.faults.values()].sort(byRow);
  }

  get notes(): Said[] {
    return [...this.remarks.values()];
  }

  get isClean(): boolean {
    return this.faults.size + this.questions.length === 0;
  }

  /** What to throw unless it is clean. */
  refusal(): BadFile {
    const all = [...this.questions, ...this.problems].sort(byRow);
    const more = all.length - MAX_PROBLEMS_SHOWN;
    const linesIn = (language: Language, rest: string): string =>
      [...all.slice(0, MAX_PROBLEMS_SHOWN).map((said) => lineOf(said, language)), ...(more > 0 ? [rest] : [])].join(
        '\n',
      );
    return new BadFile({ ru: linesIn('ru', `…и ещё ${more}.`), en: linesIn('en', `…and ${more} more.`) });
  }
}
