import type { Dice } from '../harness';

export interface Schema {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  format?: string;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
}

/** Values that exist in the hotel, by field name or by format, so that a request gets past its lookups. */
export type KnownValues = Record<string, readonly unknown[]>;

const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);

export const BAD_TEXTS = [
  ['', ' ', '\n', '\0', 'a\0b', '\ud800', '😀', '\u202eРИМ', 'ё'.repeat(300), 'x'.repeat(5000), '%', '%zz', '_', '\\'],
  ["'; select 1; --", '"', '<script>1</script>', '=1+1', '{n}', '$1', '../../x', 'a\r\nb: c', 'a:b', '1:1'],
  ['__proto__', 'constructor', 'toString', 'null', 'NaN', '-1', '0', '1.5', '1e400', '2147483648', '9'.repeat(30)],
  ['2027-02-30', '0000-00-00', '1000-01-01', '2999-12-31', '9999-12-31', '24:00', '+7', '+0000000000', 'a@b', '٣'],
].flat();
const BAD_NUMBERS = [-1, 0, 0.5, 2 ** 31 - 1, 2 ** 31, 1e13, 8.7e15, 2 ** 53, 1e21, 1e308, -1e308, -(2 ** 31) - 1];
const BAD_SHAPES = [
  null,
  true,
  false,
  [],
  [null],
  [[]],
  {},
  { a: {} },
  { length: -1 },
  nested(50),
  Array(2000).fill(0),
];

const typeOf = ({ type }: Schema, dice: Dice) => dice.pick([type].flat());

/** A value that the schema allows, and that is likely to mean something here. */
export function plausible(schema: Schema, known: KnownValues, dice: Dice, name = ''): unknown {
  if (schema.anyOf) return plausible(dice.pick(schema.anyOf), known, dice, name);
  if ('const' in schema) return schema.const;
  if (schema.enum) return dice.pick(schema.enum);
  const type = typeOf(schema, dice);
  if (type === 'object') {
    const fields = Object.entries(schema.properties ?? {}).filter(
      ([key]) => schema.required?.includes(key) || dice.below(3) === 0,
    );
    return Object.fromEntries(fields.map(([key, field]) => [key, plausible(field, known, dice, key)]));
  }
  if (type === 'array') {
    const length = Math.min(Math.max(schema.minItems ?? 0, dice.pick([0, 1, 1, 1, 2])), schema.maxItems ?? 2);
    return Array.from({ length }, () => plausible(schema.items ?? {}, known, dice, name));
  }
  if (type === 'boolean') return dice.below(2) === 0;
  if (type === 'null') return null;
  const fitting = (values: readonly unknown[] = []) =>
    values.filter((value) => (typeof value === 'string') === (type === 'string'));
  const real = [fitting(known[name]), fitting(known[schema.format ?? ''])].find((values) => values.length > 0);
  if (real) return dice.pick(real);
  if (schema.pattern) return '1';
  return type === 'string'
    ? dice.pick(['text', '1', 'Текст'])
    : Math.min(Math.max(schema.minimum ?? 0, 1 + dice.below(2)), schema.maximum ?? 2);
}

/** Spoils one place in a value: with the wrong type, an edge of its schema, or a text that breaks careless code. */
export function spoiled(value: unknown, schema: Schema, dice: Dice): unknown {
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(schema.properties ?? {});
  if (typeof value === 'object' && value !== null && keys.length > 0 && dice.below(12) > 0) {
    const key = dice.pick<string | number>(keys);
    const inner = spoiled(
      (value as Record<string, unknown>)[key],
      schema.items ?? schema.properties?.[key] ?? {},
      dice,
    );
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: inner });
  }
  if (dice.below(5) === 0) return dice.pick([undefined, ...BAD_SHAPES, ...BAD_NUMBERS, ...BAD_TEXTS]);
  if (Array.isArray(value)) return Array(Math.min(schema.maxItems ?? 100, 300) + dice.below(2)).fill(value[0]);
  if (typeOf(schema, dice) === 'string')
    return dice.pick([...BAD_TEXTS, 'я'.repeat((schema.maxLength ?? 0) + dice.below(2))]);
  const edges = [schema.minimum, schema.maximum].flatMap((edge) =>
    edge === undefined ? [] : [edge - 1, edge, edge, edge + 1],
  );
  return dice.pick([...BAD_NUMBERS, ...edges]);
}

/** Damages a file in one of the ways that disks, editors and people do. */
export function damaged(file: string, dice: Dice): Buffer {
  const at = dice.below(file.length);
  const lines = file.split('\n');
  const line = dice.below(lines.length);
  const words = [...file.matchAll(/[^\s;,:[\]{}]+/g)];
  const word = dice.pick(words);
  const marks = [
    '"',
    "'",
    ';',
    ',',
    ':',
    '\t',
    '\r',
    '\n ',
    '[',
    '{',
    '&a ',
    '*a',
    '!!binary ',
    '- ',
    '#',
    '<<: ',
    '\uFEFF',
  ];
  const replaceWord = (text: unknown) =>
    file.slice(0, word.index) + String(text) + file.slice(word.index + word[0].length);
  const ways = [
    () => file.slice(0, at),
    () => file.slice(0, at) + file.slice(at + 1 + dice.below(20)),
    () => file.slice(0, at) + dice.pick(marks).repeat(dice.pick([1, 1, 1, 20_000])) + file.slice(at),
    () => lines.toSpliced(line, 1).join('\n'),
    () => lines.toSpliced(line, 0, dice.pick(lines)).join('\n'),
    () => replaceWord(dice.pick(BAD_TEXTS)),
    () => replaceWord(dice.pick(BAD_TEXTS)),
    () => replaceWord(JSON.stringify(dice.pick([...BAD_NUMBERS, ...BAD_SHAPES]))),
    () => replaceWord(dice.pick(words)[0]),
    () => Buffer.from(file).fill(dice.below(256), at, Math.min(file.length, at + dice.below(40))),
    () => Buffer.from(file, 'utf16le').subarray(dice.below(2), at),
  ];
  return Buffer.from(dice.pick(ways)());
}
