import type { BookingStatus } from '@contract/api/bookings';
import { addDays, type Day, daysBetween } from '@contract/dates';
import { formats } from '@contract/formats';
import type { Language } from '@contract/language';
import { MAX_ADULTS_PER_ROOM, MAX_CHILD_AGE, MAX_CHILDREN_PER_ROOM, MAX_WISHES_LENGTH } from '@contract/limits';
import type { Kopecks } from '@contract/money';
import type { DateOrder } from '@contract/read-day';
import { departureFrom, isLive, statusFrom } from '../../domain/bookings/status';
import { spanOf } from '../../domain/inventory/claims';
import type { Hotel } from '../../hotel/settings/schema';
import { checkPhone } from '../../services/identity/phones';
import { type Column, STATUSES, statusNamed } from './columns';
import { orderShownBy, parseDay } from './dates';
import { parseDigits, parseMoney, parseWhole } from './numbers';
import { BadCell, quoted, type Report } from './report';
import type { Row, Table } from './table';

const MAX_NIGHTS = 731;
const MAX_POSITION = 500;
const MAX_TEXT_LENGTH = 200;

/** One room of one booking, as the file has it. The category and the tariff are not yet looked up. */
export interface RoomRow {
  row: number;
  number: string;
  ownNumber: string;
  position: number | undefined;
  status: BookingStatus;
  start: Day;
  finish: Day;
  category: string;
  tariff: string;
  door: string;
  adults: number;
  children: number[];
  surname: string;
  name: string;
  phone: string;
  email: string;
  language: Language;
  wishes: string;
  total: Kopecks;
  penalty: Kopecks;
  charges: Kopecks;
  paid: Kopecks;
  bookedOn: Day | undefined;
}

function parseText(cell: string, maxLength = MAX_TEXT_LENGTH): string {
  if (cell.includes('\0')) throw new BadCell('it holds a character that is not text');
  if (cell.length > maxLength) throw new BadCell(`it is longer than ${maxLength} characters`);
  return cell.normalize('NFC').replace(/\r+\n?/g, '\n');
}

const parseLine = (cell: string): string => parseText(cell).replace(/\s+/g, ' ');
const parseLabel = (cell: string): string => parseDigits(parseLine(cell));

function fail(problem: string): never {
  throw new BadCell(problem);
}

const PARSERS = {
  status: (cell: string): BookingStatus =>
    statusNamed(cell) ??
    fail(
      `expected one of: ${Object.values(STATUSES)
        .map(({ ru, en }) => `${ru} (${en})`)
        .join(', ')}`,
    ),
  phone(cell: string): string {
    const { value, problem } = checkPhone(parseDigits(cell));
    return value ?? fail(`expected one phone, such as +7 900 111-22-33. ${problem.en}`);
  },
  email: (cell: string): string => (formats.email(cell) ? cell : fail('expected one email address')),
  language: (cell: string): Language => (/^(ru|рус)/i.test(cell) ? 'ru' : 'en'),
  ages(cell: string): number[] {
    const ages = cell.split(/[\s,;/]+/).filter(Boolean);
    if (ages.length > MAX_CHILDREN_PER_ROOM) fail(`a room takes at most ${MAX_CHILDREN_PER_ROOM} children`);
    return ages.map((age) => parseWhole(age, 0, MAX_CHILD_AGE));
  },
};

function splitName(whole: string, isSurnameFirst: boolean): { surname: string; name: string } {
  const comma = whole.indexOf(',');
  if (comma >= 0) return { surname: whole.slice(0, comma).trim(), name: whole.slice(comma + 1).trim() };
  const words = whole.split(' ');
  return { surname: (isSurnameFirst ? words.shift() : words.pop()) ?? '', name: words.join(' ') };
}

interface Reading {
  hotel: Hotel;
  headings: Table['headings'];
  report: Report;
  day: (cell: string) => Day;
}

function readRow({ row, cells }: Row, { hotel, headings, report, day }: Reading): RoomRow | null {
  let isSound = true;
  const refuse = (column: Column, problem: string): undefined => {
    const cell = cells[column];
    report.problem(row, `${headings[column]}${cell ? ` ${quoted(cell)}` : ''}: ${problem}`);
    isSound = false;
  };
  const optional = <Value>(column: Column, parse: (cell: string) => Value): Value | undefined => {
    try {
      return cells[column] ? parse(cells[column]) : undefined;
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      return refuse(column, error.message);
    }
  };
  const required = <Value>(column: Column, parse: (cell: string) => Value): Value | undefined =>
    cells[column] ? optional(column, parse) : refuse(column, 'it is empty');

  const number = required('number', parseLabel);
  const status = required('status', PARSERS.status);
  const category = required('category', parseLine);
  const total = required('total', parseMoney);
  const start = required('start', day);
  const nights = (headings.finish ? optional : required)('nights', (cell) => parseWhole(cell, 1, MAX_NIGHTS));
  const finish =
    cells.nights && !cells.finish ? start && addDays(start, nights ?? 1) : headings.finish && required('finish', day);
  if (start && finish) {
    const length = daysBetween(start, finish);
    if (length < 1) refuse('finish', 'departure must be after arrival');
    else if (length > MAX_NIGHTS) refuse('finish', `a stay lasts at most ${MAX_NIGHTS} nights`);
    else if (nights && nights !== length) refuse('nights', `the dates make it ${length}`);
  }

  const ages = optional('ages', PARSERS.ages);
  const childCount = optional('children', (cell) => parseWhole(cell, 0, MAX_CHILDREN_PER_ROOM));
  if (ages && childCount !== undefined && ages.length !== childCount) refuse('ages', `expected ${childCount} ages`);
  const assumedAge = hotel.childRules.freeUpToAge;
  if (childCount && !cells.ages) report.remark(row, `children without ages count as ${assumedAge} years old`);

  const whole =
    optional('surnameFirst', (cell) => splitName(parseLine(cell), true)) ??
    optional('surnameLast', (cell) => splitName(parseLine(cell), false));
  const rest = {
    ownNumber: optional('ownNumber', parseLabel) ?? '',
    position: optional('position', (cell) => parseWhole(cell, 1, MAX_POSITION)),
    tariff: optional('tariff', parseLine) ?? '',
    door: optional('door', parseLabel) ?? '',
    adults: optional('adults', (cell) => parseWhole(cell, 1, MAX_ADULTS_PER_ROOM)) ?? 1,
    children: ages ?? Array.from({ length: childCount ?? 0 }, () => assumedAge),
    surname: optional('surname', parseLine) ?? whole?.surname ?? '',
    name: optional('name', parseLine) ?? whole?.name ?? '',
    phone: optional('phone', PARSERS.phone) ?? '',
    email: optional('email', PARSERS.email) ?? '',
    language: optional('language', PARSERS.language) ?? 'ru',
    wishes: optional('wishes', (cell) => parseText(cell, 2 * MAX_WISHES_LENGTH)) ?? '',
    penalty: optional('penalty', parseMoney) ?? 0,
    charges: optional('charges', parseMoney) ?? 0,
    paid: optional('paid', parseMoney) ?? 0,
    bookedOn: optional('bookedOn', day),
  };
  if (!isSound || !number || !status || !category || total === undefined || !start || !finish) return null;
  return { row, number, status, category, total, start, finish, ...rest };
}

/** The rows that make sense by themselves. The others go to the report. */
export function readRows({ headings, rows }: Table, hotel: Hotel, report: Report, dateOrder?: DateOrder): RoomRow[] {
  const order =
    dateOrder ??
    orderShownBy(rows.flatMap(({ cells }) => [cells.start ?? '', cells.finish ?? '', cells.bookedOn ?? '']));
  const reading = { hotel, headings, report, day: (cell: string) => parseDay(cell, order, hotel.timezone) };
  return rows.flatMap((row) => readRow(row, reading) ?? []);
}

/** A booking: its first row speaks for the guest, the dates and the status. */
export type BookingRows = [RoomRow, ...RoomRow[]];

/** Rows that share a number are one booking's rooms. Only positions tell that from a row pasted twice. */
export function groupRows(rows: readonly RoomRow[], report: Report): BookingRows[] {
  const bookings = new Map<string, BookingRows>();
  for (const room of rows) {
    const group = bookings.get(room.number);
    if (!group) {
      bookings.set(room.number, [room]);
      continue;
    }
    const [first] = group;
    const repeated = `booking ${quoted(room.number)} is also in row ${first.row}`;
    if (room.position === undefined || group.some(({ position = 1 }) => position === room.position)) {
      report.problem(
        room.row,
        `${repeated}. If these are its rooms, number them 1, 2… in a column "Позиция" (or "Position")`,
      );
    } else if (!fitsWith(room, first)) {
      report.problem(room.row, `${repeated}, with other dates or another status. Give this row a number of its own`);
    } else group.push(room);
  }
  return [...bookings.values()];
}

/** In another system's file, rooms that differ are more likely a reused number. In Foyer's own they come and go apart. */
function fitsWith(room: RoomRow, first: RoomRow): boolean {
  const isOwn = Boolean(room.ownNumber) && room.ownNumber === first.ownNumber;
  if (isOwn && [room, first].every(({ status }) => status !== 'held' && isLive(status))) return true;
  return room.start === first.start && room.finish === first.finish && room.status === first.status;
}

/** The dates and the status of the booking that these rooms make up. */
export function outlineOf(rows: BookingRows): Pick<RoomRow, 'start' | 'finish' | 'status'> {
  return { start: spanOf(rows).start, finish: departureFrom(rows), status: statusFrom(rows) };
}
