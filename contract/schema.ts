import Type, { type Static, type TSchema, type TString, type TUnsafe } from 'typebox';
import type { Format } from './formats';
import { LANGUAGES } from './language';
import { MAX_PAGE_ROWS } from './paging';

/** One call of the API. `input` is the query of a GET and the body of anything else; `output` is the reply's `data`. */
export interface Call {
  summary: string;
  input?: TSchema;
  output: TSchema;
}

/** Calls by method and path under `/api`. */
export type Calls = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Call>;

export function OneOf<const Values extends readonly string[]>(
  values: Values,
  options: object = {},
): TUnsafe<Values[number]> {
  return Type.Unsafe<Values[number]>({ type: 'string', enum: values, ...options });
}

/** Unlike a union, a list of types keeps serialisation fast and error messages exact. */
export function Nullable<Schema extends TSchema>(schema: Schema): TUnsafe<Static<Schema> | null> {
  const { type, enum: values } = schema as { type?: string; enum?: unknown[] };
  return Type.Unsafe<Static<Schema> | null>({
    ...schema,
    type: [type, 'null'],
    ...(values && { enum: [...values, null] }),
  });
}

export function Formatted(format: Format, maxLength = 254): TString {
  return Type.String({ format, maxLength });
}

/** The empty string clears what is stored. */
export function Clearable(format: Format, maxLength = 254): TUnsafe<string> {
  return Type.Unsafe<string>({ type: 'string', maxLength, if: { maxLength: 0 }, else: { format } });
}

export const Day = Formatted('date');
export const TimeOfDay = Formatted('time');
export const Email = Formatted('email');
export const Phone = Formatted('phone', 32);
export const PersonName = Formatted('name', 80);
export const Language = OneOf(LANGUAGES);
export const Instant = Type.Integer({ description: 'Milliseconds since 1970' });
export const Kopecks = Type.Integer({ minimum: 0, maximum: 1e13, description: 'Kopecks' });
export const SignedKopecks = Type.Integer({ minimum: -1e13, maximum: 1e13, description: 'Kopecks' });
/** The id of a database row. */
export const RowId = Type.Integer({ minimum: 1, maximum: 2 ** 31 - 1 });
/** How many rows of a list to give. */
export const PageLimit = Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_PAGE_ROWS }));
/** An id from the hotel file. */
export const Slug = Type.String({ minLength: 1, maxLength: 64 });
export const Token = Type.String({ minLength: 1, maxLength: 200 });
export const Done = Type.Object({ ok: Type.Boolean() });
