import { type Day, formatDay, isDay, type TimeOfDay } from '@contract/dates';
import type { Language } from '@contract/language';
import { formatMoney, type Kopecks, KOPECKS_PER_ROUBLE } from '@contract/money';
import { formatPhone, readPhone } from '@contract/phone';
import { type DayContext, readDay, writeDay } from '@contract/read-day';
import { readMoney } from '@contract/read-money';
import { readPercent } from '@contract/read-percent';
import { readPoints } from '@contract/read-points';
import { readTime } from '@contract/read-time';
import type { Reading } from '@contract/reading';
import type { Kind } from './input-kinds';

/** How one kind of value is read from what people type, and shown back to them. */
export interface Reader<Value> {
  kind: Kind;
  read: (typed: string) => Reading<Value>;
  /** The usual spelling, which `read` takes back. A text that could not be read stays as it is. */
  write: (held: Value | string) => string;
  /** How it was understood. */
  echo: (value: Value) => string;
}

export const PHONE_READER: Reader<string> = { kind: 'phone', read: readPhone, write: formatPhone, echo: formatPhone };

export const TIME_READER: Reader<TimeOfDay> = { kind: 'date', read: readTime, write: String, echo: String };

export const PERCENT_READER: Reader<number> = {
  kind: 'money',
  read: readPercent,
  write: String,
  echo: (percent) => `${percent}%`,
};

export const POINTS_READER: Reader<number> = {
  kind: 'points',
  read: readPoints,
  write: String,
  echo: (points) => `${points} GR`,
};

export function moneyReader(language: Language): Reader<Kopecks> {
  return {
    kind: 'money',
    read: readMoney,
    write(held) {
      if (typeof held === 'string') return held;
      return (held / KOPECKS_PER_ROUBLE)
        .toFixed(2)
        .replace('.00', '')
        .replace('.', language === 'ru' ? ',' : '.');
    },
    echo: (amount) => formatMoney(amount, language),
  };
}

export function dayReader(context: DayContext): Reader<Day> {
  const weekday = context.lies === 'ahead' || context.lies === 'near' ? 'short' : undefined;
  return {
    kind: 'date',
    read: (typed) => readDay(typed, context),
    write: (held) => (isDay(held) ? writeDay(held) : held),
    echo: (day) => formatDay(day, context.language, { weekday, day: 'numeric', month: 'long', year: 'numeric' }),
  };
}
