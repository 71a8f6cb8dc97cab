import type { Kysely } from 'kysely';

/** Each module adds its own tables to this interface, in its `tables.ts`. */
export interface Tables {
  meta: { key: string; value: string };
}

export type Db = Kysely<Tables>;
export type Dialect = 'sqlite' | 'postgres';

/** Both databases keep booleans as integers, so that a backup moves between them unchanged. */
export type Flag = 0 | 1;
export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** JSON kept as text. The brand remembers what is inside. */
export type Json<Value> = string & { readonly inside: Value };
export const toJson = <Value>(value: Value): Json<Value> => JSON.stringify(value) as Json<Value>;
export const fromJson = <Value>(text: Json<Value>): Value => JSON.parse(text) as Value;
