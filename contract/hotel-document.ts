/** Whatever a hotel file can hold under a key. */
export type Setting = string | number | boolean | null | undefined | Setting[] | SettingGroup;

export interface SettingGroup {
  [key: string]: Setting;
}

/**
 * A hotel with the hotel file's keys and units: sums are roubles, and a text is one string unless its languages differ.
 * The server's own copies have every default filled in.
 */
export type HotelDocument = SettingGroup;

/** Stands in a document for a feed's address, which is kept apart from it. Sent back, it leaves the address alone. */
export const KEPT_SECRET = 'secret';

export const isGroup = (value: Setting): value is SettingGroup =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Equal whatever the order of their keys. A key that holds undefined is absent. */
export function isSame(a: Setting, b: Setting): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  return isGroup(a) && isGroup(b) ? keysOf(a, b).every((key) => isSame(a[key], b[key])) : a === b;
}

export function keysOf(...groups: SettingGroup[]): string[] {
  return [...new Set(groups.flatMap((group) => Object.keys(group)))];
}

export const isText = (value: Setting): boolean =>
  isGroup(value) &&
  Object.entries(value).every(([key, text]) => ['ru', 'en'].includes(key) && typeof text === 'string');
