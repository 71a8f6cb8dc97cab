import type { Context } from '../../platform/core/context';

export type NameOfStaff = (staffId: number | null) => string | null;

/** Looks up some members of staff, in one query. */
export async function staffNames(ctx: Context, staffIds: readonly (number | null)[]): Promise<NameOfStaff> {
  const ids = [...new Set(staffIds)].filter((id) => id !== null);
  const users =
    ids.length === 0
      ? []
      : await ctx.db.selectFrom('users').select(['id', 'name', 'surname', 'login']).where('id', 'in', ids).execute();
  const names = new Map(users.map(({ id, name, surname, login }) => [id, `${name} ${surname}`.trim() || login]));
  return (staffId) => (staffId === null ? null : (names.get(staffId) ?? null));
}
