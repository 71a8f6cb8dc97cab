import type { BookingStatus } from '@contract/api/bookings';
import type { ImportChoices } from '@contract/api/imports';
import { SKIP } from '@contract/imports';
import type { Text } from '@contract/language';
import { foldText } from '@contract/names';
import { findDoor } from '../../domain/rooms/doors';
import { nameOf } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import type { Cells, Row } from './cells';
import { STATUSES, statusNamed } from './columns';
import { bothNames, splitList } from './match-columns';
import { quoted, type Report } from './report';
import type { System } from './systems';

const MAX_VALUE_LENGTH = 200;

/** What one status or category of a file means. With no meaning it is a question. */
export interface MatchedValue<Meaning> {
  text: string;
  firstRow: number;
  rows: number;
  meaning: Meaning | typeof SKIP | null;
}

/** Looks up the texts of one column, and keeps a list of all that it has met. */
export class Glossary<Meaning extends string> {
  private readonly chosen: Map<string, Meaning | typeof SKIP>;
  private readonly met = new Map<string, MatchedValue<Meaning>>();

  constructor(
    choices: readonly { text: string; meaning: Meaning | typeof SKIP }[],
    private readonly named: (text: string) => Meaning | undefined,
  ) {
    this.chosen = new Map(choices.map(({ text, meaning }) => [foldText(text), meaning]));
  }

  knows(text: string): boolean {
    return this.chosen.has(foldText(text)) || this.named(text) !== undefined;
  }

  meaningOf(cell: string, row: number): MatchedValue<Meaning>['meaning'] {
    const text = cell.slice(0, MAX_VALUE_LENGTH).replace(/[\s\0]+/g, ' ');
    const key = foldText(text);
    const value = this.met.get(key) ?? {
      text,
      firstRow: row,
      rows: 0,
      meaning: this.chosen.get(key) ?? this.named(text) ?? null,
    };
    this.met.set(key, value);
    value.rows += 1;
    return value.meaning;
  }

  get values(): MatchedValue<Meaning>[] {
    return [...this.met.values()];
  }
}

/** Finds by id, or else by a name in either language. Several items may share a name. */
export function namedFinder<Item extends { id: string; name?: Text }>(
  items: readonly Item[],
): (text: string) => Item[] {
  const found = new Map<string, Item[]>();
  const find = (text: string): Item[] => {
    const exact = items.filter(({ id }) => id === text);
    if (exact.length > 0) return exact;
    return items.filter((item) =>
      [item.id, nameOf(item).ru, nameOf(item).en].some((name) => foldText(name) === foldText(text)),
    );
  };
  return (text) => {
    const matches = found.get(text) ?? find(text);
    found.set(text, matches);
    return matches;
  };
}

export interface Glossaries {
  statuses: Glossary<BookingStatus>;
  categories: Glossary<string>;
}

export function glossariesFor(hotel: Hotel, system: System | undefined, choices: ImportChoices): Glossaries {
  const categoriesNamed = namedFinder(hotel.categories);
  // A remembered choice may name a category that the hotel no longer has.
  const stillThere = (choices.categories ?? []).filter(
    ({ meaning }) => meaning === SKIP || hotel.categories.some(({ id }) => id === meaning),
  );
  return {
    statuses: new Glossary(choices.statuses ?? [], (text) => system?.statusNamed?.(text) ?? statusNamed(text)),
    categories: new Glossary(stillThere, (text) => {
      const [only, other] = categoriesNamed(text);
      return other ? undefined : only?.id;
    }),
  };
}

/** A row's doors. Programs write a dash or "N/A" for none, and "12, корпус 2" is one. */
export function doorsIn({ door = '' }: Cells): string[] {
  const doors = splitList(door).filter((each) => !/^([-–—]+|n\/a|нет|не назначен|unassigned)$/i.test(each));
  const shapes = new Set(doors.map((each) => `${each.split(' ').length} ${/\d/.test(each)}`));
  return shapes.size > 1 ? [door] : doors;
}

/** One text, or one for each of the row's rooms. The room that was given counts, since that is the one taken. */
export function categoriesIn(
  { cells }: Row,
  hotel: Hotel,
  system: System | undefined,
  known: Glossary<string>,
): string[] {
  const [cell, doors] = [cells.givenCategory || cells.category, doorsIn(cells)];
  if (!cell) return doors.length > 0 ? doors.map((door) => findDoor(hotel, door, '')?.category ?? '') : [''];
  const parts = splitList(cell);
  if (parts.length < 2 || known.knows(cell)) return [cell];
  const count = cells.rooms ? Number(cells.rooms) : doors.length;
  return parts.length === count || system?.listsRooms || parts.every((part) => known.knows(part)) ? parts : [cell];
}

/** Puts each text that has no meaning as a question. */
export function askAboutValues(
  { statuses, categories }: Glossaries,
  hotel: Hotel,
  headings: Cells,
  headerRow: number,
  report: Report,
): void {
  const flag = (name: string, text: string, meaning: string): string =>
    `--${name} ${JSON.stringify(`${text}=${meaning}`)}`;
  const statusNames = Object.values(STATUSES).map(({ ru, en }) => `${ru} (${en})`);
  for (const { text, firstRow } of statuses.values.filter(({ meaning }) => meaning === null)) {
    const problem = !headings.status
      ? `the column ${bothNames('status')} is missing`
      : text
        ? `${headings.status} ${quoted(text)}: expected one of: ${statusNames.join(', ')}`
        : `${headings.status}: it is empty`;
    report.ask(headings.status ? firstRow : headerRow, {
      ru: `укажите, что значит статус ${quoted(text, 'ru')}`,
      en: `${problem}. Or add ${flag('status', text, 'STATUS')}`,
    });
  }
  const categoriesNamed = namedFinder(hotel.categories);
  const heading = headings.category ?? headings.givenCategory;
  for (const { text, firstRow } of categories.values.filter(({ meaning }) => meaning === null)) {
    const matches = categoriesNamed(text);
    const ids = (matches.length > 0 ? matches : hotel.categories).map(({ id }) => id).join(', ');
    const problem = !heading
      ? `the column ${bothNames('category')} is missing`
      : text
        ? `${quoted(text)}: ${matches.length > 0 ? 'several categories have this name' : 'the hotel file has no such category'}`
        : `${heading}: it is empty`;
    report.ask(heading ? firstRow : headerRow, {
      ru: `укажите, какая категория имеется в виду под ${quoted(text, 'ru')}`,
      en: `${problem}. Expected one of: ${ids}. Or add ${flag('category', text, 'ID')}`,
    });
  }
}
