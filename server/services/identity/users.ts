import { DEFAULT_LANGUAGE, type Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import { toJson } from '../../platform/db/tables';
import type { User } from './tables';

export function loadUser(ctx: Context, userId: number): Promise<User> {
  return ctx.db.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirstOrThrow();
}

/** `phone` has been through `requirePhone`. */
export function findGuest(ctx: Context, phone: string): Promise<User | undefined> {
  return ctx.db.selectFrom('users').selectAll().where('phone', '=', phone).executeTakeFirst();
}

/** One phone is one account, however many ask at once. `language` is only for a new one. */
export function findOrCreateGuest(ctx: Context, phone: string, language: Language): Promise<User> {
  return ctx.db
    .insertInto('users')
    .values({ phone, language, roles: toJson(['guest']), created_at: ctx.now() })
    .onConflict((row) => row.column('phone').doUpdateSet({ phone }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** A screen in the default language says nothing about a person. Any other was chosen, and signing in keeps it. */
export async function adoptLanguage(ctx: Context, userId: number, language: Language): Promise<void> {
  if (language !== DEFAULT_LANGUAGE)
    await ctx.db.updateTable('users').set({ language }).where('id', '=', userId).execute();
}
