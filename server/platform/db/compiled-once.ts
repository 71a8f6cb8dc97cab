import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './tables';

/** No stored text holds a NUL, so this cannot be taken for a value. */
const BLANK = '\0';

/**
 * Compiles a frequent query once, since building its SQL takes longer than running it. `build` gets placeholders
 * instead of the values, so it must pass them into the query unchanged and never branch on them.
 */
export function compiledOnce<Values extends Record<string, string | number>, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const known = new WeakMap<Db, { query: CompiledQuery<Row>; names: (string | undefined)[] }>();

  function compile(db: Db, names: string[]): NonNullable<ReturnType<typeof known.get>> {
    const query = build(db, Object.fromEntries(names.map((name) => [name, BLANK + name])) as Values).compile();
    const compiled = { query, names: query.parameters.map((value) => names.find((name) => value === BLANK + name)) };
    known.set(db, compiled);
    return compiled;
  }

  return async (db, values) => {
    const { query, names } = known.get(db) ?? compile(db, Object.keys(values));
    const parameters = names.map((name, index) => (name === undefined ? query.parameters[index] : values[name]));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
