type Schema = ReturnType<typeof JSON.parse>;

const listOf = (value?: string | string[]) => [value ?? []].flat();

/** What a caller of `old` sends that `now` refuses. */
function narrowings(old: Schema, now: Schema, path: string): string[] {
  if (!now) return [`${path} is no longer taken`];
  const beyond = (key: string, sign: number) =>
    now[key] !== undefined && !(sign * old[key] <= sign * now[key]) ? [`${path} has a tighter ${key}`] : [];
  return [
    ...listOf(now.required)
      .filter((name) => !listOf(old.required).includes(name))
      .map((name) => `${path}.${name} is newly required`),
    ...listOf(old.type)
      .filter((type) => now.type && !listOf(now.type).includes(type))
      .map((type) => `${path} no longer takes ${type}`),
    ...(now.enum && !old.enum?.every((value: unknown) => now.enum.includes(value))
      ? [`${path} takes fewer values`]
      : []),
    ...['maximum', 'maxLength', 'maxItems'].flatMap((key) => beyond(key, 1)),
    ...['minimum', 'minLength', 'minItems'].flatMap((key) => beyond(key, -1)),
    ...inside(old, now, path, narrowings),
  ];
}

/** What a reader of `old` relies on that `now` lacks. */
function losses(old: Schema, now: Schema, path: string): string[] {
  if (!now) return [`${path} is no longer given`];
  return [
    ...listOf(old.required)
      .filter((name) => now.properties?.[name] && !listOf(now.required).includes(name))
      .map((name) => `${path}.${name} may now be missing`),
    ...listOf(now.type)
      .filter((type) => old.type && !listOf(old.type).includes(type))
      .map((type) => `${path} may now be ${type}`),
    ...inside(old, now, path, losses),
  ];
}

function inside(old: Schema, now: Schema, path: string, compare: typeof losses) {
  return [
    ...Object.entries<Schema>(old.properties ?? {}).flatMap(([name, schema]) =>
      compare(schema, now.properties?.[name], `${path}.${name}`),
    ),
    ...(old.items ? compare(old.items, now.items, `${path}[]`) : []),
  ];
}

function queryOf({ parameters = [] }: Schema): Schema {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }: Schema) => [name, schema])),
    required: parameters.filter(({ required }: Schema) => required).map(({ name }: Schema) => name),
  };
}

/** Every way in which a program written against one OpenAPI document would break on another. */
export function breakingChanges(old: Schema, now: Schema): string[] {
  return Object.entries<Schema>(old.paths).flatMap(([path, methods]) =>
    Object.entries<Schema>(methods).flatMap(([method, was]) => {
      const [name, call] = [`${method.toUpperCase()} ${path}`, now.paths[path]?.[method]];
      if (!call) return [`${name} is gone`];
      const bodies = Object.keys(was.requestBody?.content ?? call.requestBody?.content ?? {});
      const replyOf = (one: Schema) => one.responses?.['200']?.content?.['application/json']?.schema;
      return [
        ...narrowings(queryOf(was), queryOf(call), `${name} query`),
        ...bodies.flatMap((type) =>
          narrowings(
            was.requestBody?.content[type].schema ?? {},
            call.requestBody?.content[type]?.schema,
            `${name} body`,
          ),
        ),
        ...(replyOf(was) ? losses(replyOf(was), replyOf(call), `${name} reply`) : []),
      ];
    }),
  );
}
