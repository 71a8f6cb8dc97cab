import { type HotelDocument, isGroup, isSame, type Setting } from '@contract/hotel-document';
import { KOPECKS_PER_ROUBLE } from '@contract/money';
import type { Problem } from './settings/fields';
import { type Hotel, HotelFile } from './settings/schema';

interface Shape {
  convert?: string;
  default?: Setting;
  existingFile?: string[];
  properties?: Record<string, Shape>;
  items?: Shape;
}

type Rewrite = (value: Setting, shape: Shape, path: Problem['path']) => Setting;

/** Rewrites each value, the innermost first, and puts keys in the schema's order. Undefined drops a key. */
function walk(value: Setting, rewrite: Rewrite, shape = HotelFile as Shape, path: Problem['path'] = []): Setting {
  const { items, properties } = shape;
  if (Array.isArray(value) && items)
    return rewrite(
      value.map((item, at) => walk(item, rewrite, items, [...path, at])),
      shape,
      path,
    );
  if (!isGroup(value) || !properties) return value === undefined ? value : rewrite(value, shape, path);
  const entries = Object.entries(properties).map(
    ([key, inner]) => [key, walk(value[key], rewrite, inner, [...path, key])] as const,
  );
  return rewrite(Object.fromEntries(entries.filter(([, inner]) => inner !== undefined)), shape, path);
}

/** Turns a hotel back into the form of a hotel file: sums in roubles, and one text where both languages agree. */
export function toDocument(hotel: Hotel): HotelDocument {
  return walk(hotel as unknown as Setting, (value, { convert }) => {
    if (convert === 'roubles' && typeof value === 'number') return value / KOPECKS_PER_ROUBLE;
    return convert === 'text' && isGroup(value) && value.ru === value.en ? value.ru : value;
  }) as HotelDocument;
}

/** Drops each value that equals its default, which keeps an exported file short. */
export function withoutDefaults(document: HotelDocument): HotelDocument {
  return walk(document, (value, shape) => (isSame(value, shape.default) ? undefined : value)) as HotelDocument;
}

export interface NamedFile {
  path: string;
  isText: boolean;
}

/** The pictures and legal texts that a document names. It need not have been checked. */
export function filesIn(document: HotelDocument): NamedFile[] {
  const files = new Map<string, NamedFile>();
  walk(document, (path, { existingFile }) => {
    if (existingFile && typeof path === 'string') files.set(path, { path, isText: /\.(md|markdown|txt)$/i.test(path) });
    return path;
  });
  return [...files.values()];
}

/** A copy in which `replace` has given each listing's feed its address, or none. */
export function withFeeds(
  document: HotelDocument,
  replace: (url: string, listingId: string) => string | undefined,
): HotelDocument {
  return walk(document, (value, { properties }) => {
    if (!properties?.urlEnv || !isGroup(value) || typeof value.url !== 'string') return value;
    const { url, ...rest } = value;
    const replaced = replace(url, value.id as string);
    return replaced === undefined ? rest : { ...value, url: replaced };
  }) as HotelDocument;
}

/** Each listing's `url`, by its id. */
export function feedsIn(document: HotelDocument): Map<string, string> {
  const feeds = new Map<string, string>();
  withFeeds(document, (url, id) => void feeds.set(id, url));
  return feeds;
}
