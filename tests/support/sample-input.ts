interface Schema {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  enum?: unknown[];
  const?: string | boolean;
  format?: string;
  minimum?: number;
  minItems?: number;
  minLength?: number;
}

const BY_FORMAT: Record<string, string> = {
  date: '2027-06-10',
  time: '18:00',
  email: 'sample@example.com',
  phone: '+79005550000',
  name: 'Sample',
  inn: '0000000018',
  kpp: '000001001',
};

/** A small value that fits `schema`. A field that `known` names gets that value, even if it is optional. */
export function sampleInput(schema: Schema, known: Record<string, string | number> = {}, name = ''): unknown {
  if (schema.anyOf) return sampleInput(schema.anyOf[0]!, known, name);
  const [type] = [schema.type].flat();
  if (type === 'object') {
    const fields = Object.entries(schema.properties ?? {}).filter(
      ([key]) => schema.required?.includes(key) || key in known,
    );
    return Object.fromEntries(fields.map(([key, field]) => [key, sampleInput(field, known, key)]));
  }
  if (type === 'array') return Array.from({ length: schema.minItems ?? 0 }, () => sampleInput(schema.items!, known));
  const value = known[name];
  if (schema.enum) return schema.enum.includes(value) ? value : schema.enum[0];
  if (type === 'boolean') return schema.const ?? true;
  if (type !== 'string') return Number(value) || Math.max(1, schema.minimum ?? 1);
  return String(value ?? schema.const ?? BY_FORMAT[schema.format ?? ''] ?? '1'.repeat(schema.minLength || 1));
}
