import { type Day, formatDay, isDay, LEAP_YEAR } from '@contract/dates';
import type { Setting } from '@contract/hotel-document';
import { type Language, LOCALES } from '@contract/language';
import { KOPECKS_PER_ROUBLE, toKopecks } from '@contract/money';
import { readDay, splitDay, writeDay } from '@contract/read-day';
import { readMoney } from '@contract/read-money';
import { type Reading, refused } from '@contract/reading';
import {
  dayReader,
  moneyReader,
  PERCENT_READER,
  PHONE_READER,
  type Reader,
  TIME_READER,
} from '@/components/form/readers';
import { doorsReader } from './doors';
import type { FieldKind } from './form';

const inRoubles = (reading: Reading<number>): Reading<number> =>
  reading.problem ? reading : { value: reading.value / KOPECKS_PER_ROUBLE };

/** The settings hold sums in roubles, as the hotel file does. */
export function roublesReader(language: Language): Reader<number> {
  const { kind, read, write, echo } = moneyReader(language);
  return {
    kind,
    read: (typed) => inRoubles(read(typed)),
    write: (held) => write(typeof held === 'string' ? held : toKopecks(held)),
    echo: (roubles) => echo(toKopecks(roubles)),
  };
}

/** A count or a measure. It is spelled as a sum is, and the server knows its limits. */
export function numberReader(language: Language): Reader<number> {
  const write = (held: number | string): string =>
    typeof held === 'string' ? held : held.toLocaleString(LOCALES[language], { useGrouping: false });
  return {
    kind: 'money',
    read(typed) {
      const reading = inRoubles(readMoney(typed.replace(/%\s*$/, '')));
      return reading.problem
        ? refused('Нужно только число, без букв и минуса, например 12', 'Enter a number only, such as 12')
        : reading;
    },
    write,
    echo: write,
  };
}

const isYearly = (day: string): boolean => isDay(`${LEAP_YEAR}-${day}`);

export const showSeasonDay = (day: string, language: Language): string =>
  isYearly(day) ? formatDay(`${LEAP_YEAR}-${day}`, language) : isDay(day) ? writeDay(day) : day;

/** 30.06 is that day of every year, and 30.06.2027 of one. */
function seasonReader(language: Language, today: Day): Reader<string> {
  const dated = dayReader({ language, today, lies: 'near' });
  return {
    kind: 'date',
    read(typed) {
      const written = splitDay(typed);
      if (!written || written.year) return dated.read(typed);
      const reading = readDay(typed, { language, today, lies: 'ahead', first: `${LEAP_YEAR}-01-01` });
      return reading.problem ? reading : { value: reading.value.slice(-'MM-dd'.length) };
    },
    write: (held) => (isYearly(held) ? writeDay(held) : dated.write(held)),
    echo: (day) =>
      isYearly(day)
        ? `${showSeasonDay(day, language)}, ${{ ru: 'каждый год', en: 'every year' }[language]}`
        : dated.echo(day),
  };
}

export interface ReadingContext {
  language: Language;
  today: Day;
  /** The doors that the hotel has saved. */
  doors: readonly string[];
}

/** The reader of a field that is typed, if it has one. */
export function readerOf(kind: FieldKind, { language, today, doors }: ReadingContext): Reader<Setting> | undefined {
  const readers = {
    money: () => roublesReader(language),
    number: () => numberReader(language),
    change: () => numberReader(language),
    percent: () => ({ ...numberReader(language), read: PERCENT_READER.read }),
    time: () => TIME_READER,
    phone: () => PHONE_READER,
    day: () => dayReader({ language, today, lies: 'near' }),
    season: () => seasonReader(language, today),
    doors: () => doorsReader(language, doors),
    rooms: () => doorsReader(language, doors),
  };
  return kind in readers ? (readers[kind as keyof typeof readers]() as Reader<Setting>) : undefined;
}
