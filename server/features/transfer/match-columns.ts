import type { ImportChoices } from '@contract/api/imports';
import { type Column, COLUMNS, SKIP } from '@contract/imports';
import type { Text } from '@contract/language';
import { foldText } from '@contract/names';
import { listedDoors } from '../../domain/rooms/doors';
import type { Hotel } from '../../hotel/settings/schema';
import { columnNamed, columnResembled, essenceOf } from './columns';
import { isForeignCurrency, isRoubles } from './numbers';
import { quoted, type Report } from './report';
import type { System } from './systems';
import type { Table } from './table';

const SAMPLE_LINES = 500;
const MOST_ROOMS_BELIEVED = 30;
const WHOLE_NAMES: Column[] = ['surname', 'surnameFirst', 'surnameLast', 'guests'];

/** What one column of a file means. With no meaning it is a question, and `doubt` says why. */
export interface MatchedColumn {
  text: string;
  index: number;
  /** Some of its cells that are not empty. */
  values: string[];
  meaning: Column | typeof SKIP | null;
  doubt?: Text;
}

type Verdict = Pick<MatchedColumn, 'meaning' | 'doubt'>;

interface Setting {
  columns: readonly MatchedColumn[];
  has: (...columns: Column[]) => boolean;
  areDoors: (values: readonly string[]) => boolean;
}

const LEFT_OUT: Verdict = { meaning: SKIP };
const ask = (ru: string, en: string): Verdict => ({ meaning: null, doubt: { ru, en } });

export const splitList = (cell: string): string[] => cell.split(/\s*[,;]\s*/).filter(Boolean);

/** As in "Order ID" or "Заявка №". */
const namesBooking = (heading: string): boolean =>
  /брон|заказ|заявк|фолио|folio|booking|reserv|order/i.test(heading) &&
  /№|#|\bid\b|код|номер|number|code|ref/i.test(heading);

/** "Number" may as well be a door, or the count of rows. */
function vagueNumber({ text, values }: MatchedColumn, { columns, has, areDoors }: Setting): Verdict {
  if (has('number'))
    return !has('door') && areDoors(values) && essenceOf(text) === 'номер' ? { meaning: 'door' } : LEFT_OUT;
  const countsRows =
    essenceOf(text) === 'no' && values.length > 2 && values.every((value, index) => Number(value) === index + 1);
  const isRival = (other: MatchedColumn): boolean =>
    namesBooking(other.text) ||
    (/^(код|code)$/.test(essenceOf(text)) &&
      /^(номер|number|id)$/.test(essenceOf(other.text)) &&
      other.values.length > 0 &&
      !areDoors(other.values));
  const hasRival = columns.some((other) => other.meaning === SKIP && isRival(other));
  return countsRows || hasRival || areDoors(values)
    ? ask('это может быть номер брони, комнаты или строки', 'it may be the booking’s number, a door or a count of rows')
    : { meaning: 'number' };
}

/** "Rooms" is how many in one file, and which in another. */
function vagueRooms({ text, values }: MatchedColumn, { has, areDoors }: Setting): Verdict {
  const mayCount =
    !has('rooms') && values.every((value) => /^\d+$/.test(value) && Number(value) <= MOST_ROOMS_BELIEVED);
  const isDoor =
    areDoors(values) ||
    (!mayCount && values.every((value) => splitList(value).every((door) => /^\S*\d\S*$/.test(door))));
  if (values.length === 0 || (isDoor && has('door') && !mayCount)) return LEFT_OUT;
  if (isDoor && !mayCount) return { meaning: 'door' };
  if (mayCount && essenceOf(text) === 'rooms' && (!isDoor || has('door'))) return { meaning: 'rooms' };
  return ask(
    'это может быть количество номеров, сами номера или их категория',
    'it may be a count of rooms, their doors or their category',
  );
}

function vaguePrice(_column: MatchedColumn, { has }: Setting): Verdict {
  return has('total')
    ? LEFT_OUT
    : ask('это может быть цена за ночь или за всё проживание', 'it may be the price of a night, or of the whole stay');
}

/** Headings whose meaning depends on the cells and on the other columns. An earlier one is settled first. */
const VAGUE: [RegExp, (column: MatchedColumn, setting: Setting) => Verdict][] = [
  [/^(код|code)$/, vagueNumber],
  [/^номер$/, vagueNumber],
  [/^number$/, vagueNumber],
  [/^id$/, vagueNumber],
  [/^(no|noпп)$/, vagueNumber],
  [/^(rooms|room|номера|комнаты)$/, vagueRooms],
  [/^(price|цена|earnings|доход)$/, vaguePrice],
];

const namesCurrency = ({ values }: MatchedColumn): boolean =>
  values.some(isForeignCurrency) && values.every((value) => isForeignCurrency(value) || isRoubles(value));

function settleVague(columns: MatchedColumn[], open: Set<MatchedColumn>, hotel: Hotel): void {
  const doors = new Set(hotel.categories.flatMap(listedDoors).map(foldText));
  const setting: Setting = {
    columns,
    has: (...wanted) => columns.some(({ meaning }) => wanted.some((column) => column === meaning)),
    areDoors: (values) => values.length > 0 && values.flatMap(splitList).every((door) => doors.has(foldText(door))),
  };
  for (const [pattern, settle] of VAGUE) {
    for (const column of [...open].filter(({ text }) => pattern.test(essenceOf(text)))) {
      Object.assign(column, settle(column, setting));
      open.delete(column);
    }
  }
  for (const column of open) {
    // Under any heading, or the sums beside it would pass for roubles.
    if (namesCurrency(column) && !setting.has('currency')) {
      Object.assign(
        column,
        ask('похоже, это валюта сумм, и не рубли', 'it may be the currency of the sums, and is not roubles'),
      );
      continue;
    }
    const like = columnResembled(column.text);
    if (!like || setting.has(like) || column.values.length === 0) continue;
    const { ru, en } = COLUMNS[like];
    Object.assign(
      column,
      ask(`похоже на «${ru}», но остальные слова непонятны`, `it is like "${en}", but its other words are not known`),
    );
  }
  // A plain "Name" with no surname beside it is the whole name.
  const name = columns.find(({ text, meaning }) => meaning === 'name' && essenceOf(text) === 'name');
  if (name && !setting.has(...WHOLE_NAMES)) name.meaning = 'surnameLast';
}

/** A column is what the user chose, or what all of its heading says. Where that could be wrong, it is a question. */
export function matchColumns(
  { headings, lines }: Table,
  hotel: Hotel,
  system: System | undefined,
  { columns: choices = [] }: ImportChoices,
): MatchedColumn[] {
  const chosen = new Map(choices.map(({ text, meaning }) => [foldText(text), meaning]));
  const sample = lines.filter(
    (_, index) => index % Math.ceil(lines.length / SAMPLE_LINES) === 0 || index < SAMPLE_LINES,
  );
  const columns = headings.flatMap((heading, index): MatchedColumn[] => {
    const values = sample.flatMap((line) => line.values[index] || []);
    return heading || values.length > 0 ? [{ text: heading || `(${index + 1})`, index, values, meaning: SKIP }] : [];
  });
  const open = new Set(columns);
  const owners = new Map<Column, MatchedColumn>();
  const give = (column: MatchedColumn, meaning: Column | typeof SKIP): void => {
    open.delete(column);
    if (meaning === SKIP) return;
    const owner = owners.get(meaning);
    // Several columns of remarks are joined.
    if (!owner || meaning === 'wishes') owners.set((column.meaning = meaning), owner ?? column);
    else if (chosen.has(foldText(owner.text)) === chosen.has(foldText(column.text))) {
      column.meaning = null;
      column.doubt = {
        ru: `${quoted(owner.text, 'ru')} и ${quoted(column.text, 'ru')} означают одно и то же`,
        en: `${quoted(owner.text)} and ${quoted(column.text)} mean the same`,
      };
    }
  };
  for (const column of columns) {
    const meaning = chosen.get(foldText(column.text));
    if (meaning) give(column, meaning);
  }
  for (const column of open) {
    const heading = headings[column.index]?.replace(` (${column.index + 1})`, '') ?? '';
    const meaning = system?.columnNamed?.(heading) ?? columnNamed(heading);
    if (meaning) give(column, meaning);
  }
  settleVague(columns, open, hotel);
  return columns;
}

export const bothNames = (column: Column): string => `"${COLUMNS[column].ru}" (or "${COLUMNS[column].en}")`;

/** Each is a column that a booking needs, with those that can stand in for it. */
const NEEDED: [Column, ...Column[]][] = [['number'], ['start'], ['finish', 'nights'], ['total', 'nightPrice']];

/** False if the rows cannot be read yet. */
export function checkColumns(columns: readonly MatchedColumn[], row: number, report: Report): boolean {
  const doubted = columns.filter(({ meaning }) => meaning === null);
  for (const { text, meaning, doubt } of columns) {
    if (doubt && meaning === null) {
      const named = doubt.en.includes(quoted(text)) ? '' : `${quoted(text)}: `;
      report.ask(row, {
        ru: `${quoted(text, 'ru')}: ${doubt.ru}`,
        en: `${named}${doubt.en}. Add --column ${JSON.stringify(`${text}=MEANING`)}, with a column’s usual name or skip`,
      });
    } else if (meaning === SKIP) {
      report.remark(row, {
        ru: `столбец ${quoted(text, 'ru')} пропущен`,
        en: `the column ${quoted(text)} is not known, and was left out`,
      });
    }
  }
  if (doubted.length > 0) return false;
  const missing = NEEDED.filter((any) => !columns.some(({ meaning }) => any.some((column) => column === meaning)));
  for (const [column] of missing)
    report.problem(row, {
      ru: `не найден столбец «${COLUMNS[column].ru}»`,
      en: `the column ${bothNames(column)} is missing`,
    });
  return missing.length === 0;
}
