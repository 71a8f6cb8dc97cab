import { statSync } from 'node:fs';
import { extname, isAbsolute, join, normalize } from 'node:path';
import { Ajv, type ErrorObject, type KeywordDefinition, type SchemaObject } from 'ajv';
import { formats } from '@contract/formats';
import type { HotelDocument } from '@contract/hotel-document';
import { toKopecks } from '@contract/money';
import { fieldName, pathOf } from '@contract/validation';
import { SetupError } from '../platform/base/setup-error';
import { managerWords } from './manager-words';
import type { Described, Problem } from './settings/fields';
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

export type HasFile = (path: string) => boolean;

export const hasFileIn =
  (folder: string): HasFile =>
  (path) => {
    try {
      return statSync(join(folder, path)).isFile();
    } catch {
      return false;
    }
  };

const existingFile: KeywordDefinition = {
  keyword: 'existingFile',
  type: 'string',
  validate(this: { hasFile: HasFile }, extensions: string[], path: string) {
    const staysInside = !isAbsolute(path) && !normalize(path).startsWith('..') && !path.includes('\0');
    return staysInside && extensions.includes(extname(path).slice(1).toLowerCase()) && this.hasFile(path);
  },
};

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  useDefaults: true,
  passContext: true,
  allowUnionTypes: true,
  strictTypes: false,
  inlineRefs: false,
  code: { optimize: false },
  formats: { ...formats, timezone: isTimeZone },
  keywords: ['expected', 'spelling', 'advice', convert, existingFile],
});

/** The name under which Ajv knows each schema, by the schema's JSON. */
const names = new Map<string, string>();

/**
 * Replaces identical field schemas with references to one, so that Ajv compiles each only once. Otherwise it builds one
 * function of over a megabyte, which stays in memory.
 */
function byReference({ default: fallback, description: _, ...schema }: SchemaObject): SchemaObject {
  if (schema.items) schema.items = byReference(schema.items);
  if (schema.properties) {
    const keys = Object.entries<SchemaObject>(schema.properties);
    schema.properties = Object.fromEntries(keys.map(([key, field]) => [key, byReference(field)]));
  }
  const json = JSON.stringify(schema);
  const name = names.get(json) ?? `field-${names.size}`;
  if (!names.has(json)) ajv.addSchema(schema, name);
  names.set(json, name);
  // The group around a field fills in its default, and says what was expected of a missing one.
  return { $ref: name, default: fallback, expected: schema.expected };
}

const matchesSchema = ajv.compile(byReference(HotelFile));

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

function schemaProblems(parsed: unknown, hasFile: HasFile): Problem[] {
  if (matchesSchema.call({ hasFile }, parsed)) return [];
  return (matchesSchema.errors ?? []).map((error) => ({
    path: pathOf(error),
    message: messageFor(error),
    text: managerWords(error),
  }));
}

/** Checks a hotel as it is written and turns it, in place, into a Hotel. */
export function validateHotel(parsed: unknown, hasFile: HasFile): { hotel: Hotel } | { problems: Problem[] } {
  const misfits = schemaProblems(parsed, hasFile);
  const problems = misfits.length > 0 ? misfits : hotelChecks.flatMap((check) => check(parsed as Hotel));
  return problems.length > 0 ? { problems } : { hotel: parsed as Hotel };
}

/**
 * Reads stored settings. Newer keys get their defaults. Only the schema is checked, so that a rule added in a later
 * version cannot stop a hotel from starting.
 */
export function hotelFrom(document: HotelDocument): Hotel {
  const hotel: unknown = structuredClone(document);
  const [problem] = schemaProblems(hotel, () => true);
  if (problem) throw new SetupError(`The stored settings are damaged: ${fieldName(problem.path)}: ${problem.message}`);
  return hotel as Hotel;
}
