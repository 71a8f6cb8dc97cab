import { statSync } from 'node:fs';
import { extname, isAbsolute, join, normalize } from 'node:path';
import { Ajv, type ErrorObject, type KeywordDefinition } from 'ajv';
import { formats } from '@contract/formats';
import { toKopecks } from '@contract/money';
import { pathOf } from '@contract/validation';
import type { Problem } from './settings/fields';
import { hotelChecks, HotelFile, type Hotel } from './settings/schema';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** Each gives the value as the program uses it, or undefined if it cannot be. */
const CONVERSIONS: Record<string, (value: unknown) => unknown> = {
  label: String,
  roubles: (value) => (typeof value === 'number' && Number(value.toFixed(2)) === value ? toKopecks(value) : undefined),
  text(value) {
    const { ru, en } =
      typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : { ru: value, en: value };
    // PostgreSQL cannot store a NUL, and texts are stored with bookings.
    return [ru, en].some((text) => typeof text === 'string' && text.includes('\0'))
      ? undefined
      : { ru: ru ?? en, en: en ?? ru };
  },
};

const convert: KeywordDefinition = {
  keyword: 'convert',
  post: true,
  modifying: true,
  validate(
    kind: string,
    value: unknown,
    _schema: unknown,
    place?: { parentData: Record<string | number, unknown>; parentDataProperty: string | number },
  ) {
    const converted = CONVERSIONS[kind]?.(value);
    if (converted !== undefined && place) place.parentData[place.parentDataProperty] = converted;
    return converted !== undefined;
  },
};

const existingFile: KeywordDefinition = {
  keyword: 'existingFile',
  type: 'string',
  validate(this: { folder: string }, extensions: string[], path: string) {
    const staysInside = !isAbsolute(path) && !normalize(path).startsWith('..') && !path.includes('\0');
    if (!staysInside || !extensions.includes(extname(path).slice(1).toLowerCase())) return false;
    try {
      return statSync(join(this.folder, path)).isFile();
    } catch {
      return false;
    }
  },
};

const matchesSchema = new Ajv({
  allErrors: true,
  verbose: true,
  useDefaults: true,
  passContext: true,
  allowUnionTypes: true,
  strictTypes: false,
  formats: { ...formats, timezone: isTimeZone },
  keywords: ['expected', 'spelling', convert, existingFile],
}).compile(HotelFile);

interface Described {
  expected?: string;
  properties?: Record<string, Described>;
}

function messageFor(error: ErrorObject): string {
  const schema = error.parentSchema as Described;
  if (error.keyword === 'additionalProperties') {
    return `unknown key; expected one of: ${Object.keys(schema.properties ?? {}).join(', ')}`;
  }
  if (error.keyword === 'required') {
    return `missing; expected ${schema.properties?.[String(error.params.missingProperty)]?.expected ?? 'a value'}`;
  }
  const found = error.data === null ? 'nothing' : JSON.stringify(error.data).slice(0, 60);
  return `${schema.expected ? `expected ${schema.expected}` : error.message}; found ${found}`;
}

/** Checks parsed YAML and turns it, in place, into a Hotel. */
export function validateHotel(parsed: unknown, folder: string): { hotel: Hotel } | { problems: Problem[] } {
  if (!matchesSchema.call({ folder }, parsed)) {
    return {
      problems: (matchesSchema.errors ?? []).map((error) => ({ path: pathOf(error), message: messageFor(error) })),
    };
  }
  const hotel = parsed as Hotel;
  const problems = hotelChecks.flatMap((check) => check(hotel));
  return problems.length > 0 ? { problems } : { hotel };
}
