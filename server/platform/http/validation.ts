import { Ajv, type Options, type ValidateFunction } from 'ajv';
import compileSerializer, { type Schema } from 'fast-json-stringify';
import type { FastifyInstance } from 'fastify';
import { formats } from '@contract/formats';
import { fieldName } from '@contract/validation';
import { invalid } from '../base/refusal';

const MAX_NESTING = 10;
// PostgreSQL cannot store a NUL, and half a surrogate pair is not text in any encoding.
const UNSTORABLE = /\0|\p{Surrogate}/u;

function assertStorable(value: unknown, path: string[]): void {
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    throw invalid(fieldName(path), { ru: 'недопустимый символ', en: 'holds a character that is not allowed' });
  }
  if (typeof value !== 'object' || value === null || Buffer.isBuffer(value)) return;
  if (path.length >= MAX_NESTING) {
    throw invalid(fieldName(path), {
      ru: `вложенность больше ${MAX_NESTING}`,
      en: `nested more than ${MAX_NESTING} deep`,
    });
  }
  for (const [key, item] of Object.entries(value)) assertStorable(item, [...path, key]);
}

// Ajv's optimiser only shortens the code, and takes a third of the time of compiling it.
const options: Options = { formats, allowUnionTypes: true, verbose: true, code: { optimize: false } };
// A JSON body is taken as typed: coercing it would turn `null` into 0, and the code 42 into "42".
const exact = new Ajv(options);
const coercing = new Ajv({ ...options, coerceTypes: true });

/** Routes that share a schema share its serializer, as they do its validator. */
const serializers = new WeakMap<Schema, (value: unknown) => string>();

function serialize(schema: Schema, value: unknown): string {
  const serializer = serializers.get(schema) ?? compileSerializer(schema);
  serializers.set(schema, serializer);
  return serializer(value);
}

/** Schemas are compiled at a route's first request, which keeps the start quick and unused routes out of memory. */
export function checkRequests(app: FastifyInstance): void {
  app.setValidatorCompiler(({ schema, httpPart }) => {
    let validate: ValidateFunction | undefined;
    const check = (value: unknown): boolean => {
      validate ??= (httpPart === 'body' ? exact : coercing).compile(schema);
      // Ajv turns "1e400" into Infinity and lets it by, so what has been coerced is checked once more.
      const isValid = validate(value) && (httpPart === 'body' || validate(value));
      Object.assign(check, { errors: validate.errors });
      return isValid;
    };
    return check;
  });
  app.setSerializerCompiler<Schema>(
    ({ schema }) =>
      (value) =>
        serialize(schema, value),
  );
  app.addHook('preValidation', (request, _reply, done) => {
    if (request.body === undefined && request.method !== 'GET') request.body = {};
    assertStorable(request.body, []);
    assertStorable(request.query, []);
    assertStorable(request.params, []);
    done();
  });
}
