import { Ajv } from 'ajv';

// Checking our own schemas against the meta-schema would add tens of milliseconds to every start.
const ajv = new Ajv({ meta: false, validateSchema: false, allowUnionTypes: true, messages: false });

export const TEXT = { type: 'string' };

/** Compiles a schema at its first use. */
export function matches(schema: object, value: unknown): boolean {
  return ajv.validate(schema, value);
}

export function objectOf(required: Record<string, object>, optional: Record<string, object> = {}): object {
  const properties = { ...required, ...optional };
  return { type: 'object', properties, required: Object.keys(required), additionalProperties: false };
}
