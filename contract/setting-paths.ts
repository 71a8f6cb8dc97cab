import { isGroup, type Setting, type SettingGroup } from './hotel-document';
import type { Language } from './language';

export type Path = readonly (string | number)[];

/** The steps of `categories[0].price`. */
export function stepsOf(name: string): Path {
  return (name.match(/[^.[\]]+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

export const startsWith = (path: Path, start: Path): boolean => start.every((step, at) => path[at] === step);

export function valueAt(root: Setting, path: Path): Setting {
  return path.reduce<Setting>(
    (value, step) => (Array.isArray(value) ? value[Number(step)] : isGroup(value) ? value[step] : undefined),
    root,
  );
}

export const asList = (value: Setting): Setting[] => (Array.isArray(value) ? value : []);
export const asGroup = (value: Setting): SettingGroup => (isGroup(value) ? value : {});
export const asString = (value: Setting): string => (typeof value === 'object' ? '' : String(value ?? ''));
export const groupsAt = (root: Setting, name: string): SettingGroup[] =>
  asList(valueAt(root, stepsOf(name))).map(asGroup);

/** A copy with one value replaced. Groups on the way are made if they are missing, and undefined drops a key. */
export function withValue(root: Setting, [step, ...rest]: Path, value: Setting): Setting {
  if (step === undefined) return value;
  if (Array.isArray(root)) return root.map((item, at) => (at === step ? withValue(item, rest, value) : item));
  const entries = Object.entries({ ...asGroup(root), [step]: withValue(asGroup(root)[step], rest, value) });
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}

/** A text as a guest reads it: the other language stands in for one that is missing. */
export function textIn(value: Setting, language: Language): string {
  return asString(isGroup(value) ? (value[language] ?? value.ru ?? value.en) : value);
}
