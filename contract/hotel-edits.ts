import { isGroup, isSame, isText, keysOf, type Setting, type SettingGroup } from './hotel-document';

function idOf(item: Setting): Setting {
  return isGroup(item) ? (item.id ?? item.code ?? item.door) : undefined;
}

/** How many of its keys a group shares with another that has no id either. */
function likeness(a: Setting, b: Setting): number {
  if (!isGroup(a) || !isGroup(b) || idOf(a) !== undefined || idOf(b) !== undefined) return 0;
  const idsIn = (value: Setting): Setting[] => (Array.isArray(value) ? value.flatMap((item) => idOf(item) ?? []) : []);
  const shares = (key: string): boolean =>
    isSame(a[key], b[key]) || idsIn(a[key]).some((id) => idsIn(b[key]).includes(id));
  return keysOf(a, b).filter(shares).length;
}

/** For each item of `after`, its place in `before`, or -1 if it is new. Items go by id, then by value, then by likeness. */
function trace(before: readonly Setting[], after: readonly Setting[]): number[] {
  const places = after.map(() => -1);
  const free = new Set(before.keys());
  function pair(at: number, place: number | undefined): void {
    if (place !== undefined && places[at] === -1 && free.delete(place)) places[at] = place;
  }
  for (const [at, item] of after.entries()) {
    const id = idOf(item);
    pair(
      at,
      [...free].find((place) => (id === undefined ? isSame(before[place], item) : idOf(before[place]) === id)),
    );
  }
  const guesses = after
    .flatMap((item, at) =>
      places[at] === -1 ? [...free].map((place) => ({ at, place, score: likeness(before[place], item) })) : [],
    )
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  for (const { at, place } of guesses) pair(at, place);
  return places;
}

function applyToList(before: Setting[], after: Setting[], target: Setting[]): Setting[] {
  const [fromAfter, fromTarget] = [trace(before, after), trace(before, target)];
  const added = target.flatMap((item, at) => (fromTarget[at] === -1 ? [{ item, at }] : []));
  // Each item of `after` with its place in `target`. Both sides may have added the same one.
  const edited = after.flatMap((item, at) => {
    const place = fromAfter[at] ?? -1;
    if (place === -1) {
      const twin = added.find((other) =>
        idOf(item) === undefined ? isSame(other.item, item) : idOf(other.item) === idOf(item),
      );
      return [{ item, at: twin?.at ?? -1 }];
    }
    const there = fromTarget.indexOf(place);
    if (there === -1) return isSame(before[place], item) ? [] : [{ item, at: -1 }];
    return [{ item: applyEdits(before[place], item, target[there]), at: there }];
  });
  const own = added.filter(({ at }) => !edited.some((other) => other.at === at));
  const kept = fromAfter.filter((place) => place !== -1);
  const isReordered = kept.some((place, at) => place < (kept[at - 1] ?? -1));
  if (isReordered) return [...edited, ...own].map(({ item }) => item);
  const merged = [...edited.filter(({ at }) => at !== -1), ...own].sort((a, b) => a.at - b.at);
  for (const [index, entry] of edited.entries()) {
    if (entry.at !== -1) continue;
    const neighbour = edited[index - 1];
    const isLast = edited.slice(index).every(({ at }) => at === -1);
    merged.splice(isLast ? merged.length : neighbour ? merged.indexOf(neighbour) + 1 : 0, 0, entry);
  }
  return merged.map(({ item }) => item);
}

const inBothLanguages = (value: Setting): Setting => (typeof value === 'string' ? { ru: value, en: value } : value);

/**
 * Makes in `target` the edits that turned `before` into `after`, and leaves its own edits alone. Where both changed
 * one field, `after` wins. An item that `target` removed comes back only if `after` edited it.
 */
export function applyEdits(before: Setting, after: Setting, target: Setting): Setting {
  if (isSame(before, after)) return target;
  if (isSame(before, target)) return after;
  if (Array.isArray(after) && Array.isArray(target))
    return applyToList(Array.isArray(before) ? before : [], after, target);
  if (typeof before === 'string' && typeof after === 'string' && isGroup(target)) {
    // A translation that was added to a text outlives an edit of the text itself.
    const { ru, en } = target;
    return ru === before ? { ru: after, en } : en === before ? { ru, en: after } : after;
  }
  if (!isGroup(after) || !isGroup(target)) return after;
  const earlier = inBothLanguages(before);
  if (!isGroup(earlier)) return { ...target, ...after };
  const merged = keysOf(target, after).map((key) => [key, applyEdits(earlier[key], after[key], target[key])] as const);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** One difference between two documents. An item that was added has no `before`, and one that was removed no `after`. */
export interface Edit {
  /** Positions are those in the later document, but for a removed item's own. */
  path: (string | number)[];
  /** The items of lists that the path goes through, outermost first, so that the edit can be named after them. */
  within: SettingGroup[];
  before?: Setting;
  after?: Setting;
}

/** A list of plain values, or one whose order alone has changed, is one edit. */
export function listEdits(
  before: Setting,
  after: Setting,
  path: Edit['path'] = [],
  within: SettingGroup[] = [],
): Edit[] {
  if (isSame(before, after)) return [];
  if (isGroup(before) && isGroup(after) && !(isText(before) && isText(after)))
    return keysOf(after, before).flatMap((key) => listEdits(before[key], after[key], [...path, key], within));
  const whole = [{ path, within, before, after }];
  if (
    !Array.isArray(before) ||
    !Array.isArray(after) ||
    [...before, ...after].some((item) => !isGroup(item) || isText(item))
  )
    return whole;
  const places = trace(before, after);
  const edits: Edit[] = [
    ...after.flatMap((item, at) => {
      const place = places[at] ?? -1;
      return place === -1 || !isGroup(item)
        ? [{ path: [...path, at], within, after: item }]
        : listEdits(before[place], item, [...path, at], [...within, item]);
    }),
    ...before.flatMap((item, place) =>
      places.includes(place) ? [] : [{ path: [...path, place], within, before: item }],
    ),
  ];
  return edits.length > 0 ? edits : whole;
}
