import { sql } from 'kysely';
import { Surname } from '@contract/surnames';
import type { Context } from '../../platform/core/context';

/**
 * For each text, the names on file that are other spellings of it. The database narrows them by their first letter
 * and gives each once, so that the comparing stays short however many bookings there are.
 */
export async function spellingsOnFile(
  ctx: Context,
  column: 'surname' | 'name',
  texts: readonly string[],
): Promise<string[][]> {
  const sought = texts.map((text) => new Surname(text));
  const initials = [...new Set(sought.flatMap((surname) => [...surname.initials]))];
  if (initials.length === 0) return [];
  const lists = ['bookings', 'people', 'users'].map(
    (table) => sql`
      select ${sql.ref(column)} as written from ${sql.table(table)}
      where substr(${sql.ref(column)}, 1, 1) in (${sql.join(initials)})`,
  );
  const { rows } = await sql<{ written: string }>`${sql.join(lists, sql` union `)}`.execute(ctx.db);
  const names = rows.map(({ written }) => written);
  return sought.map((surname) => names.filter((name) => surname.initials.has(name.charAt(0)) && surname.matches(name)));
}
