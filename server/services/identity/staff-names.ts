import type { Context } from '../../platform/core/context';

export type NameOfStaff = (staffId: number | null) => string | null;

/** Looks up the members of staff behind some rows, in one query. */
export async function staffNames(ctx: Context, rows: readonly { staff_id: number | null }[]): Promise<NameOfStaff> {
  const ids = [...new Set(rows.flatMap(({ staff_id }) => staff_id ?? []))];
  const users =
    ids.length === 0
      ? []
      : await ctx.db.selectFrom('users').select(['id', 'name', 'surname', 'login']).where('id', 'in', ids).execute();
  const names = new Map(users.map(({ id, name, surname, login }) => [id, `${name} ${surname}`.trim() || login]));
  return (staffId) => (staffId === null ? null : (names.get(staffId) ?? null));
}
