import { LOCALES, type Language } from './language';

/** A calendar day as `yyyy-MM-dd`. It has no time zone, and days compare correctly as strings. */
export type Day = string;
/** A time of day as `HH:mm`. */
export type TimeOfDay = string;
/** Milliseconds since 1970. */
export type Instant = number;

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** A year in which every month and day exists, even `02-29`. */
export const LEAP_YEAR = 2028;

export const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

const utcMidnight = (day: Day): Instant => Date.parse(`${day}T00:00:00Z`);
const utcDay = (instant: Instant): Day => new Date(instant).toISOString().slice(0, 10);

/** True for a day that exists: 30 February does not. */
export function isDay(text: string): boolean {
  if (!/^[12]\d{3}-\d{2}-\d{2}$/.test(text)) return false;
  const midnight = utcMidnight(text);
  return !Number.isNaN(midnight) && utcDay(midnight) === text;
}

export function addDays(day: Day, days: number): Day {
  return utcDay(utcMidnight(day) + days * DAY_MS);
}

export function daysBetween(start: Day, finish: Day): number {
  return (utcMidnight(finish) - utcMidnight(start)) / DAY_MS;
}

/** The nights of a stay, each named by the day it begins on. The departure day is not one of them. */
export function nightsOf(start: Day, finish: Day): Day[] {
  const first = utcMidnight(start);
  return Array.from({ length: Math.max(0, daysBetween(start, finish)) }, (_, index) => utcDay(first + index * DAY_MS));
}

export function minutesOf(time: TimeOfDay): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

export function weekdayOf(day: Day): Weekday {
  return WEEKDAYS[new Date(utcMidnight(day)).getUTCDay()] ?? 'sun';
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format takes far longer than using one, and its memory is outside the heap. */
function formatFor(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = locale + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format;
}

type WallClock = Readonly<{ day: Day; time: TimeOfDay }>;

const MAX_REMEMBERED_SECONDS = 5000;
/** Asking Intl is slow, and one request asks about the same second many times. */
const wallClocks = new Map<string, Map<number, WallClock>>();

/** What a calendar and a clock on the wall show in `timeZone` at `instant`. */
export function wallClock(instant: Instant, timeZone: string): WallClock {
  const second = Math.floor(instant / SECOND_MS);
  const remembered = wallClocks.get(timeZone) ?? new Map<number, WallClock>();
  const known = remembered.get(second);
  if (known) return known;
  // Swedish writes dates and times in the ISO order.
  const shown = formatFor('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' }).format(instant);
  const clock = { day: shown.slice(0, 10), time: shown.slice(-5) };
  if (remembered.size >= MAX_REMEMBERED_SECONDS) remembered.clear();
  wallClocks.set(timeZone, remembered.set(second, clock));
  return clock;
}

/** The instant at which the wall clock in `timeZone` shows `day` and `time`. */
export function instantAt(day: Day, time: TimeOfDay, timeZone: string): Instant {
  const wanted = Date.parse(`${day}T${time}:00Z`);
  const correct = (guess: Instant): Instant => {
    const shown = wallClock(guess, timeZone);
    return guess + wanted - Date.parse(`${shown.day}T${shown.time}:00Z`);
  };
  // The second pass matters when the first one crosses a change of summer time.
  return correct(correct(wanted));
}

export function formatDay(
  day: Day,
  language: Language,
  options: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' },
): string {
  return formatFor(LOCALES[language], { ...options, timeZone: 'UTC' }).format(utcMidnight(day));
}

/** "10–12 June", or "30 June – 2 July". */
export function formatDayRange(start: Day, finish: Day, language: Language, withYear = false): string {
  const year = withYear ? 'numeric' : undefined;
  const format = formatFor(LOCALES[language], { day: 'numeric', month: 'long', year, timeZone: 'UTC' });
  return format.formatRange(utcMidnight(start), utcMidnight(finish));
}

/** "10 June, 14:00" by the clock of `timeZone`. */
export function formatInstant(instant: Instant, language: Language, timeZone: string): string {
  const { day, time } = wallClock(instant, timeZone);
  return `${formatDay(day, language)}, ${time}`;
}

/** "4:07" for a countdown. */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
