import { type RawBuilder, sql } from 'kysely';
import type { Dialect } from './tables';

/** A condition that `column` has `text` in it. Unlike `like`, it treats no character of the text as a wildcard. */
export function contains(
  { dialect }: { dialect: Dialect },
  column: RawBuilder<unknown>,
  text: string,
): RawBuilder<boolean> {
  return sql`${sql.raw(dialect === 'sqlite' ? 'instr' : 'strpos')}(${column}, ${text}) > 0`;
}
