import type { BookingStatus } from '@contract/api/bookings';
import { addDays, type Day, daysBetween, type TimeOfDay } from '@contract/dates';
import { SKIP } from '@contract/imports';
import type { Language } from '@contract/language';
import { MAX_ADULTS_PER_ROOM, MAX_CHILD_AGE, MAX_CHILDREN_PER_ROOM, MAX_WISHES_LENGTH } from '@contract/limits';
import { type Kopecks, shareEvenly } from '@contract/money';
import type { DateOrder } from '@contract/read-day';
import { readTime } from '@contract/read-time';
import { isLive } from '../../domain/bookings/status';
import type { Contact } from '../../domain/bookings/tables';
import type { Company } from '../../domain/folios/tables';
import type { TimeWishes } from '../../domain/pricing/stay-times';
import type { Hotel } from '../../hotel/settings/schema';
import type { Cells, Row } from './cells';
import { parseDay } from './dates';
import { categoriesIn, doorsIn, type Glossaries } from './match-values';
import { isRoubles, parseMoney, parseWhole } from './numbers';
import { readCompany, readContacts, readNames } from './read-guest';
import { failCell, type Report } from './report';
import { parseLabel, parseLine, parseText, RowReader } from './row-reader';
import type { System } from './systems';

const MAX_NIGHTS = 731;
const MAX_ROOMS = 500;

/** One room of one booking, as the file has it. A row of several rooms gives one of these for each. */
export interface RoomRow extends Contact {
  row: number;
  number: string;
  ownNumber: string;
  position: number | undefined;
  status: BookingStatus;
  start: Day;
  finish: Day;
  /** An id of the hotel's. */
  category: string;
  tariff: string;
  door: string;
  adults: number;
  children: number[];
  times: TimeWishes;
  arrivalTime: TimeOfDay | undefined;
  language: Language;
  wishes: string;
  source: string;
  company: Company | undefined;
  /** With the price of its times. */
  total: Kopecks;
  /** These three are undefined where the file has no such column. */
  penalty: Kopecks | undefined;
  charges: Kopecks | undefined;
  paid: Kopecks | undefined;
  bookedOn: Day | undefined;
}

/** How the rows of one file are read. */
export interface Reading extends Glossaries {
  hotel: Hotel;
  headings: Cells;
  report: Report;
  system: System | undefined;
  dateOrder: DateOrder | undefined;
  source: string;
  isPrepaid: boolean;
  skipsBadContacts: boolean;
}

type Stay = Pick<RoomRow, 'start' | 'finish'>;

function readStay(reader: RowReader, day: (cell: string) => Day): Stay | undefined {
  const { cells, headings } = reader;
  const start = reader.required('start', day);
  const nights = reader[headings.finish ? 'optional' : 'required']('nights', (cell) => parseWhole(cell, 1, MAX_NIGHTS));
  const finish =
    cells.nights && !cells.finish
      ? start && addDays(start, nights ?? 1)
      : headings.finish && reader.required('finish', day);
  if (!start || !finish) return undefined;
  const length = daysBetween(start, finish);
  if (length < 1)
    return reader.refuse('finish', { ru: 'выезд должен быть позже заезда', en: 'departure must be after arrival' });
  if (length > MAX_NIGHTS)
    return reader.refuse('finish', {
      ru: `ночей может быть не больше ${MAX_NIGHTS}`,
      en: `a stay lasts at most ${MAX_NIGHTS} nights`,
    });
  if (nights && nights !== length)
    return reader.refuse('nights', { ru: `по датам выходит ${length}`, en: `the dates make it ${length}` });
  return { start, finish };
}

/** The count, the doors and the categories must agree on it. */
function readRoomCount(reader: RowReader, doors: number, categories: number): number {
  const rooms = reader.optional('rooms', (cell) => parseWhole(cell, 1, MAX_ROOMS)) ?? Math.max(doors, categories);
  if (doors > rooms || (categories > 1 && categories !== rooms) || rooms > MAX_ROOMS) {
    reader.refuse(reader.cells.rooms ? 'rooms' : doors > 1 ? 'door' : 'category', {
      ru: `число номеров не сходится: комнат указано ${doors}, категорий ${categories}`,
      en: `the rooms do not add up: the row has ${doors} doors and ${categories} categories`,
    });
  }
  return rooms;
}

function readChildren(reader: RowReader, rooms: number, { childRules }: Hotel): number[] {
  const most = MAX_CHILDREN_PER_ROOM * rooms;
  const ages = reader.optional('ages', (cell) => {
    const written = cell.split(/[\s,;/]+/).filter(Boolean);
    if (written.length > most)
      failCell(
        `детей в номере может быть не больше ${MAX_CHILDREN_PER_ROOM}`,
        `a room takes at most ${MAX_CHILDREN_PER_ROOM} children`,
      );
    return written.map((age) => parseWhole(age, 0, MAX_CHILD_AGE));
  });
  const [count, infants = 0] = (['children', 'infants'] as const).map((column) =>
    reader.optional(column, (cell) => parseWhole(cell, 0, most)),
  );
  if (ages && count !== undefined && ages.length !== count)
    reader.refuse('ages', { ru: `возрастов должно быть ${count}`, en: `expected ${count} ages` });
  const age = childRules.freeUpToAge;
  if (count && !reader.cells.ages)
    reader.remark(
      `возраст детей не указан, поэтому записан как ${age}`,
      `children without ages count as ${age} years old`,
    );
  return [...(ages ?? Array.from({ length: count ?? 0 }, () => age)), ...Array.from({ length: infants }, () => 0)];
}

function parseTime(cell: string): TimeOfDay {
  return (
    readTime(cell.replace(/^(\d\d?:\d\d):00$/, '$1')).value ??
    failCell('нужно время, например 09:30', 'expected a time such as 09:30')
  );
}

function readTimes(reader: RowReader): TimeWishes {
  const [early, late] = (['early', 'late'] as const).map((edge) => {
    const time = reader.optional(`${edge}Time`, parseTime);
    return time ? { time, price: reader.optional(`${edge}Price`, parseMoney) ?? 0 } : undefined;
  });
  return { early, late };
}

function readTotal(reader: RowReader, nights: number, rooms: number): Kopecks | undefined {
  const { cells, headings } = reader;
  reader.optional(
    'currency',
    (cell) => isRoubles(cell) || failCell('суммы принимаются только в рублях', 'sums must be in roubles'),
  );
  if (cells.total || !headings.nightPrice) return reader.required('total', parseMoney);
  if (rooms > 1) {
    return reader.refuse('nightPrice', {
      ru: 'неясно, это цена одного номера или всех. Добавьте столбец «Сумма»',
      en: 'it may be for one room, or for all. Add a column "Total"',
    });
  }
  return reader.required('nightPrice', (cell) => parseMoney(cell) * nights);
}

const NO_BALANCE = {
  ru: 'ячейка пуста, и неясно, оплачена ли бронь. Если долга нет, напишите 0',
  en: 'it is empty, which may mean paid or unpaid. Write 0 if nothing is due',
};

type Money = Pick<RoomRow, 'penalty' | 'charges' | 'paid'>;

function readMoney(reader: RowReader, total: Kopecks, status: BookingStatus, { isPrepaid, system }: Reading): Money {
  const sumIn = (column: keyof Money): Kopecks | undefined =>
    reader.headings[column] ? (reader.optional(column, parseMoney) ?? 0) : undefined;
  const money = { penalty: sumIn('penalty'), charges: sumIn('charges'), paid: sumIn('paid') };
  const isSold = isLive(status) && status !== 'held';
  if (money.paid !== undefined) return money;
  if (!isSold) {
    // Only a site that pays out says what became of the money of a stay that fell through.
    const isPaidOut = isPrepaid && system?.paysOut && !reader.headings.due;
    return isPaidOut ? { ...money, penalty: money.penalty ?? total, paid: total } : money;
  }
  if (!reader.headings.due) return isPrepaid ? { ...money, paid: total } : money;
  const owed = total + (money.penalty ?? 0) + (money.charges ?? 0);
  const due = reader.cells.due ? reader.optional('due', parseMoney) : reader.refuse('due', NO_BALANCE);
  if (due !== undefined && due > owed)
    reader.refuse('due', { ru: 'остаток больше суммы брони', en: 'more is due than the booking costs' });
  return { ...money, paid: owed - (due ?? 0) };
}

/** A row's rooms. None if it is wrong, left out on purpose, or waits for an answer. */
export function readRow(row: Row, reading: Reading): RoomRow[] {
  const { hotel, report, system } = reading;
  const { cells } = row;
  const status = reading.statuses.meaningOf(cells.status ?? '', row.row);
  const categories =
    status === SKIP
      ? []
      : categoriesIn(row, hotel, system, reading.categories).map((text) => reading.categories.meaningOf(text, row.row));
  const reader = new RowReader(row, reading.headings, report);
  if (status === SKIP || categories.every((category) => category === SKIP)) {
    reader.remark(
      'пропущено: так выбрано для этого статуса или категории',
      'left out, as chosen for this status or category',
    );
    return [];
  }
  if (cells.givenCategory && cells.category && cells.givenCategory !== cells.category)
    reader.remark(
      'взята предоставленная категория, а не запрошенная',
      'the assigned category was taken, not the requested one',
    );

  const day = (cell: string): Day => parseDay(cell, reading.dateOrder, hotel.timezone);
  const [number, stay] = [reader.required('number', parseLabel), readStay(reader, day)];
  const doors = reader.optional('door', () => doorsIn(cells).map(parseLabel)) ?? [];
  const rooms = readRoomCount(reader, doors.length, categories.length);
  // Other systems blank the price of a booking that fell through.
  const isBlanked = system !== undefined && status !== null && !isLive(status) && cells.total === '';
  const total = isBlanked ? 0 : readTotal(reader, stay ? daysBetween(stay.start, stay.finish) : 1, rooms);
  const money = readMoney(reader, total ?? Infinity, status ?? 'confirmed', reading);
  const adults = reader.optional('adults', (cell) => parseWhole(cell, 1, MAX_ADULTS_PER_ROOM * rooms)) ?? rooms;
  const [children, names, times] = [readChildren(reader, rooms, hotel), readNames(reader), readTimes(reader)];
  if (rooms * ((times.early?.price ?? 0) + (times.late?.price ?? 0)) > (total ?? Infinity))
    reader.refuse('total', {
      ru: 'это меньше платы за ранний заезд и поздний выезд',
      en: 'it is less than its early check-in and late check-out',
    });
  const position = reader.optional('position', (cell) => parseWhole(cell, 1, MAX_ROOMS));
  const shared = {
    ...readContacts(reader, reading.skipsBadContacts),
    ownNumber: reader.optional('ownNumber', parseLabel) ?? '',
    tariff: reader.optional('tariff', parseLine) ?? '',
    arrivalTime: reader.optional('arrivalTime', parseTime),
    language: reader.optional('language', (cell): Language => (/^(ru|рус)/i.test(cell) ? 'ru' : 'en')) ?? 'ru',
    wishes: reader.optional('wishes', (cell) => parseText(cell, 2 * MAX_WISHES_LENGTH)) ?? '',
    source: reader.optional('source', parseLine) ?? reading.source,
    company: readCompany(reader),
    bookedOn: reader.optional('bookedOn', day),
  };
  if (categories.includes(SKIP))
    reader.refuse('category', {
      ru: 'нельзя пропустить только часть номеров брони',
      en: 'some of a booking’s rooms cannot be left out',
    });
  if (!reader.isSound || !number || !status || !stay || total === undefined || categories.includes(null)) return [];

  if (rooms > 1)
    reader.remark(
      'в брони несколько номеров: сумма и гости поделены поровну',
      'the sum and the guests are shared evenly among several rooms',
    );
  const adultsIn = shareEvenly(adults, rooms);
  return shareEvenly(total, rooms).map((share, index) => {
    const { surname, name } = names[index] ?? names[0];
    // What belongs to the whole booking stays with its first room.
    const own = index === 0 ? money : undefined;
    // Each field is written out: with spreading, the rows of a large file would take several times the memory.
    return {
      row: row.row,
      number,
      status,
      start: stay.start,
      finish: stay.finish,
      surname,
      name,
      phone: shared.phone,
      email: shared.email,
      ownNumber: shared.ownNumber,
      tariff: shared.tariff,
      times,
      arrivalTime: shared.arrivalTime,
      language: shared.language,
      wishes: shared.wishes,
      source: shared.source,
      company: shared.company,
      bookedOn: shared.bookedOn,
      penalty: own?.penalty,
      charges: own?.charges,
      paid: own?.paid,
      position,
      category: categories[index] ?? categories[0] ?? '',
      door: doors[index] ?? '',
      adults: Math.max(1, adultsIn[index] ?? 0),
      children: children.filter((_, child) => child % rooms === index),
      total: share,
    };
  });
}
