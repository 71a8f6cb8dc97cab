import Type, { type Static, type TObject, type TProperties, type TSchema, type TUnsafe } from 'typebox';
import type { Day as DayType, TimeOfDay as TimeType } from '@contract/dates';
import { KEPT_SECRET } from '@contract/hotel-document';
import type { Text as TextType } from '@contract/language';
import type { Kopecks } from '@contract/money';

// The building blocks of the hotel file. A schema describes the file as written; its type describes the result, in
// which defaults are filled in, texts have both languages and roubles have become kopecks.
// `expected` is what an error message says should have stood there.

interface Options {
  default?: unknown;
  description?: string;
  /** Names the other ways in which people write such a value: see `as-written.ts`. */
  spelling?: Spelling;
  /** What a manager is told about a value that does not match. */
  advice?: TextType;
}

/** What a message may quote of a key's schema. */
export interface Described extends Options {
  expected?: string;
  type?: string | string[];
  format?: string;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Described>;
}

export type Spelling = 'label' | 'roubles' | 'number' | 'whole' | 'day' | 'time' | 'path' | 'doors';

/** A mistake that a schema cannot express, such as a reference to an id that does not exist. */
export interface Problem {
  path: (string | number)[];
  /** For whoever edits the file. */
  message: string;
  /** For the manager, at the field. It names no key. */
  text: TextType;
}

export const NO_SUCH_DATE: Omit<Problem, 'path'> = {
  message: 'expected a date that exists',
  text: { ru: 'Такой даты нет в календаре', en: 'There is no such date' },
};

export const endsBefore = (from: string | undefined): Omit<Problem, 'path'> => ({
  message: `expected a date on or after ${from}`,
  text: { ru: 'Последний день не может быть раньше первого', en: 'The last day cannot come before the first' },
});

export const A_PHONE: TextType = {
  ru: 'Введите телефон, например +7 900 000-00-00',
  en: 'Enter a phone number, such as +7 900 000-00-00',
};

export const noSuchDoor = (door: string): TextType => ({
  ru: `В отеле нет номера ${door}`,
  en: `The hotel has no room ${door}`,
});

export const repeatedDoor = (door: string): TextType => ({
  ru: `Номер ${door} указан дважды`,
  en: `Room ${door} is listed twice`,
});

/** A group of keys. Unknown keys are mistakes, and a key with a default may be left out. */
export function Group<Keys extends TProperties>(keys: Keys, options: Options = {}): TUnsafe<Static<TObject<Keys>>> {
  const schema = Type.Object(keys, { additionalProperties: false, expected: 'a group of keys', ...options });
  const required = ((schema.required ?? []) as string[]).filter((key) => !('default' in (keys[key] ?? {})));
  return Type.Unsafe({ ...schema, required });
}

/** A list. It is empty by default, unless `minItems` or `default` says otherwise. */
export function List<Item extends TSchema>(
  item: Item,
  options: Options & { minItems?: number } = {},
): TUnsafe<Static<Item>[]> {
  const expected = options.minItems ? `a list of at least ${options.minItems}` : 'a list';
  return Type.Unsafe({ type: 'array', items: item, expected, ...(!options.minItems && { default: [] }), ...options });
}

export function Text(options: Options = {}): TUnsafe<TextType> {
  return Type.Unsafe({
    type: ['string', 'object'],
    properties: { ru: { type: 'string', expected: 'a text' }, en: { type: 'string', expected: 'a text' } },
    additionalProperties: false,
    minProperties: 1,
    convert: 'text',
    spelling: 'label',
    expected: 'a text, or { ru, en }',
    ...options,
  });
}

export function Roubles(options: Options = {}): TUnsafe<Kopecks> {
  const expected = 'a sum in roubles, such as 3500 or 3500.50';
  return Type.Unsafe({
    type: 'number',
    minimum: 0,
    maximum: 1e8,
    convert: 'roubles',
    spelling: 'roubles',
    expected,
    ...options,
  });
}

export function Whole(minimum: number, maximum: number, options: Options = {}): TUnsafe<number> {
  return Type.Unsafe({
    type: 'integer',
    minimum,
    maximum,
    spelling: 'whole',
    expected: `a whole number from ${minimum} to ${maximum}`,
    ...options,
  });
}

export function Decimal(minimum: number, maximum: number, options: Options = {}): TUnsafe<number> {
  return Type.Unsafe({
    type: 'number',
    minimum,
    maximum,
    spelling: 'number',
    expected: `a number from ${minimum} to ${maximum}`,
    ...options,
  });
}

export function Switch(isOn: boolean, description?: string): TUnsafe<boolean> {
  return Type.Unsafe({
    type: 'boolean',
    default: isOn,
    expected: 'true or false',
    ...(description && { description }),
  });
}

export function Choice<const Values extends readonly string[]>(
  values: Values,
  options: Options = {},
): TUnsafe<Values[number]> {
  return Type.Unsafe({ type: 'string', enum: values, expected: `one of: ${values.join(', ')}`, ...options });
}

export function Pattern(pattern: RegExp, expected: string, options: Options = {}): TUnsafe<string> {
  return Type.Unsafe({ type: 'string', pattern: pattern.source, expected, ...options });
}

/** Digits that are a name rather than a number, such as a door or a phone. YAML lets them be written unquoted. */
export function Label(options: Options = {}): TUnsafe<string> {
  return Type.Unsafe({
    type: ['string', 'integer'],
    minLength: 1,
    convert: 'label',
    spelling: 'label',
    expected: 'a text or digits',
    ...options,
  });
}

export function Id(options: Options = {}): TUnsafe<string> {
  return Pattern(/^[\p{L}\d_.-]{1,64}$/u, 'an id of letters, digits and dashes, such as sea-view', {
    advice: { ru: 'Только буквы, цифры и дефис, без пробелов', en: 'Only letters, digits and dashes, with no spaces' },
    ...options,
  });
}

export function Day(options: Options = {}): TUnsafe<DayType> {
  return Type.Unsafe({
    type: 'string',
    format: 'date',
    spelling: 'day',
    expected: 'a date, such as 2027-06-30 or 30.06.2027',
    ...options,
  });
}

export function TimeOfDay(options: Options = {}): TUnsafe<TimeType> {
  return Pattern(/^([01]\d|2[0-3]):[0-5]\d$/, 'a time, such as 14:00', { spelling: 'time', ...options });
}

export function Email(options: Options = {}): TUnsafe<string> {
  return Type.Unsafe({ type: 'string', format: 'email', expected: 'an email address', ...options });
}

const AN_ADDRESS = 'an address that begins with https:// or http://';
const ADDRESS_ADVICE = {
  ru: 'Введите адрес целиком, начиная с https://',
  en: 'Enter the whole address, beginning with https://',
};

export function Url(options: Options = {}): TUnsafe<string> {
  return Pattern(/^https?:\/\/[^\s/?#]+\S*$/, AN_ADDRESS, { advice: ADDRESS_ADVICE, ...options });
}

/** An address that is stored apart from the settings. `KEPT_SECRET` in its place means "keep the stored one". */
export function SecretUrl(options: Options = {}): TUnsafe<string> {
  return Pattern(new RegExp(`^(https?://[^\\s/?#]+\\S*|${KEPT_SECRET})$`), AN_ADDRESS, {
    advice: ADDRESS_ADVICE,
    ...options,
  });
}

/** A file in the hotel file's folder or below it, which must exist. */
export function File(extensions: readonly string[], options: Options = {}): TUnsafe<string> {
  const expected = `the path of an existing ${extensions.join(', ')} file inside the hotel file's folder`;
  return Type.Unsafe({ type: 'string', existingFile: extensions, spelling: 'path', expected, ...options });
}

export function Picture(options: Options = {}): TUnsafe<string> {
  return File(['svg', 'png', 'jpg', 'jpeg', 'webp', 'avif', 'gif'], options);
}

export function repeatedIds(items: readonly { id: string }[], ...path: string[]): Problem[] {
  return items.flatMap(({ id }, index) =>
    items.findIndex((item) => item.id === id) < index
      ? [
          {
            path: [...path, index, 'id'],
            message: `expected a new id, but "${id}" is already used`,
            text: { ru: `«${id}» уже есть в списке`, en: `"${id}" is already in the list` },
          },
        ]
      : [],
  );
}

export function unknownId(id: string | undefined, known: readonly { id: string }[], path: Problem['path']): Problem[] {
  if (id === undefined || known.some((item) => item.id === id)) return [];
  return [
    {
      path,
      message: `expected one of: ${known.map((item) => item.id).join(', ') || '(none are defined)'}; found "${id}"`,
      text: {
        ru: `Здесь выбрано то, чего больше нет («${id}»). Выберите другое`,
        en: `What is chosen here ("${id}") no longer exists. Choose another`,
      },
    },
  ];
}

export function unknownIds(
  ids: readonly string[] | undefined,
  known: readonly { id: string }[],
  path: Problem['path'],
): Problem[] {
  return (ids ?? []).flatMap((id, index) => unknownId(id, known, [...path, index]));
}
