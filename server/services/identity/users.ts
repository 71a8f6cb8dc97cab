import type { Updateable } from 'kysely';
import { DEFAULT_LANGUAGE, type Language } from '@contract/language';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { toJson } from '../../platform/db/tables';
import { revokeSignIns } from './sessions';
import type { User, UserTable } from './tables';

export function loadUser(ctx: Context, userId: number): Promise<User> {
  return ctx.db.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirstOrThrow();
}

/** Staff and erased guests have no phone, and are not guests. */
export async function requireGuest(ctx: Context, userId: number): Promise<User> {
  const user = await ctx.db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', userId)
    .where('phone', 'is not', null)
    .executeTakeFirst();
  if (!user) throw notFound({ ru: 'Гость не найден', en: 'The guest was not found' });
  return user;
}

/** `phone` is in its one spelling. */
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
  if (language !== DEFAULT_LANGUAGE) await updateUser(ctx, userId, { language });
}

export async function updateUser(ctx: Context, userId: number, changes: Updateable<UserTable>): Promise<User> {
  return ctx.db.updateTable('users').set(changes).where('id', '=', userId).returningAll().executeTakeFirstOrThrow();
}

/** The row stays, since the ledgers refer to it. Signing in with the same phone makes a new account. */
export async function eraseAccount(tx: Tx, userId: number): Promise<void> {
  await revokeSignIns(tx, userId);
  const blank = { phone: null, name: '', surname: '', fathername: '', email: '', birthday: null };
  await updateUser(tx, userId, { ...blank, disabled_at: tx.now() });
}
