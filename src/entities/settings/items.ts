import type { Setting, SettingGroup } from '@contract/hotel-document';
import { randomKey } from '@/lib/idempotency';
import { type Field, type FieldKind, fieldsOf } from './form';
import { asGroup, asList, stepsOf, valueAt, withValue } from '@contract/setting-paths';

const ID_LENGTH = 6;
const MAX_NUMBERED_ID = 999_999;
export const NUMBERED = '#';

/** Random, so that it clashes neither with another manager's new item nor with a removed one that old bookings name. */
export function newId(prefix: string): string | number {
  const digits = randomKey().slice(0, ID_LENGTH);
  return prefix === NUMBERED ? (Number.parseInt(digits, 16) % MAX_NUMBERED_ID) + 1 : `${prefix}-${digits}`;
}

const EMPTY: Partial<Record<FieldKind, Setting>> = {
  text: '',
  texts: [],
  list: [],
  choices: [],
  photos: [],
  doors: [],
  rooms: [],
  change: 0,
  switch: false,
};

/** What a field holds once it has been cleared. */
export const emptyOf = ({ kind, optional }: Field): Setting => (optional ? undefined : EMPTY[kind]);

const startOf = (field: Field): Setting => field.initial ?? emptyOf(field);

export function newGroup(fields: readonly Field[]): SettingGroup {
  return asGroup(fields.reduce<Setting>((group, field) => withValue(group, stepsOf(field.key), startOf(field)), {}));
}

const idFor = ({ ids }: Field<'list'>): SettingGroup => (ids ? { id: newId(ids) } : {});

export const newItem = (list: Field<'list'>): SettingGroup => ({ ...idFor(list), ...newGroup(fieldsOf(list.blocks)) });

/** The copy, and everything in its own lists, gets new ids. A key that has no field, such as a variable, stays behind. */
export function copyOf(list: Field<'list'>, item: Setting): SettingGroup {
  function copied(field: Field): Setting {
    const value = valueAt(item, stepsOf(field.key));
    if (field.unique) return startOf(field);
    return field.kind === 'list' && value ? asList(value).map((inner) => copyOf(field, inner)) : value;
  }
  return asGroup(
    fieldsOf(list.blocks).reduce<Setting>(
      (copy, field) => withValue(copy, stepsOf(field.key), copied(field)),
      idFor(list),
    ),
  );
}
