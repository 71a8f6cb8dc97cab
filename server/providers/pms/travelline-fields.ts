import { type Day, type Instant, instantAt, isDay, type TimeOfDay, wallClock } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { PmsError } from './provider';

// Nearly any field of a reply may be null or missing, so none is trusted to have its documented type.

const MAX_ROUBLES = 1e10;

/** Follows a path such as `customer.personName.lastName`. */
export function field(reply: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((value, key) => (typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined), reply);
}

/** Empty for anything but a string or a whole number. PostgreSQL could not store some control characters. */
export function asText(value: unknown): string {
  if (Number.isSafeInteger(value)) return String(value);
  return typeof value === 'string' ? value.replace(/[^\P{Cc}\n]|\p{Cs}/gu, ' ').trim() : '';
}

export const textAt = (reply: unknown, path: string): string => asText(field(reply, path));

export function listAt(reply: unknown, path: string): unknown[] {
  const value = field(reply, path);
  return Array.isArray(value) ? value : [];
}

export const unreadable = (what: string): PmsError => new PmsError('unreadable', `TravelLine gave no usable ${what}`);

/** For a list whose absence must not pass for an empty one. */
export function neededList(reply: unknown, path: string): unknown[] {
  if (!Array.isArray(field(reply, path))) throw unreadable(path);
  return listAt(reply, path);
}

export function neededText(reply: unknown, path: string): string {
  const text = textAt(reply, path);
  if (!text) throw unreadable(path);
  return text;
}

export function asCount(value: unknown): number | null {
  return /^\d{1,4}$/.test(asText(value)) ? Number(value) : null;
}

/** Sums have up to four places. They are made whole before rounding, since 1.005 × 100 is below 100.5. */
export function moneyAt(reply: unknown, path: string): Kopecks | null {
  const value = field(reply, path);
  const roubles = typeof value === 'number' || /^-?\d+(\.\d+)?$/.test(asText(value)) ? Number(value) : NaN;
  return Math.abs(roubles) < MAX_ROUBLES ? Math.round(Math.round(roubles * 10_000) / 100) : null;
}

/** A time on the hotel's wall clock, such as `2027-03-05T14:00`. */
export function localAt(reply: unknown, path: string): { day: Day; time: TimeOfDay | null } | null {
  const [, day = '', time = null] = /^(.{10})(?:T((?:[01]\d|2[0-3]):[0-5]\d)[:.\d]*)?$/.exec(textAt(reply, path)) ?? [];
  return isDay(day) ? { day, time } : null;
}

export function localInstantAt(reply: unknown, path: string, timezone: string): Instant | null {
  const local = localAt(reply, path);
  return local && instantAt(local.day, local.time ?? '00:00', timezone);
}

export function utcAt(reply: unknown, path: string): Instant | null {
  return Date.parse(textAt(reply, path).replace(/(T[:.\d]+)$/, '$1Z')) || null;
}

export function localMinute(at: Instant, timezone: string): string {
  const { day, time } = wallClock(at, timezone);
  return `${day}T${time}`;
}
