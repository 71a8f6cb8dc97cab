import type { Updateable } from 'kysely';
import { foldLogin, LOGIN_PATTERN, LOGIN_PROBLEM, STAFF_ROLES, type StaffRole } from '@contract/logins';
import { may } from '@contract/permissions';
import { invalid } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Basics } from '../../platform/core/context';
import { fromJson, toJson } from '../../platform/db/tables';
import { hashPassword } from './passwords';
import type { User, UserTable } from './tables';

/** Staff are managed from the command line too, where there is a database but no hotel. */
export type Records = Pick<Basics, 'db' | 'now'>;

export interface NewStaff {
  login: string;
  name: string;
  role: StaffRole;
  password: string;
}

/** A new login as it is stored. Refuses one that breaks the rule. */
export function requireLogin(typed: string): string {
  const login = foldLogin(typed);
  if (!LOGIN_PATTERN.test(login)) throw invalid('login', LOGIN_PROBLEM);
  return login;
}

export function findStaff({ db }: Records, login: string): Promise<User | undefined> {
  return db.selectFrom('users').selectAll().where('login', '=', login).executeTakeFirst();
}

export function listStaff({ db }: Records): Promise<User[]> {
  return db.selectFrom('users').selectAll().where('login', 'is not', null).orderBy('login').execute();
}

/** The first role is the one in which a session begins. An admin may also work as reception. */
const rolesOf = (role: StaffRole): UserTable['roles'] => toJson(role === 'admin' ? ['admin', 'reception'] : [role]);

/** False if the login is taken. */
export async function addStaff({ db, now }: Records, { login, name, role, password }: NewStaff): Promise<boolean> {
  const added = await db
    .insertInto('users')
    .values({ login, name, roles: rolesOf(role), password_hash: await hashPassword(password), created_at: now() })
    .onConflict((row) => row.column('login').doNothing())
    .returning('id')
    .executeTakeFirst();
  return added !== undefined;
}

export const roleOf = ({ roles }: User): StaffRole =>
  STAFF_ROLES.find((role) => role === fromJson(roles)[0]) ?? 'reception';

export async function hasAdmin(records: Records): Promise<boolean> {
  return (await listStaff(records)).some(
    (user) => user.disabled_at === null && may({ role: roleOf(user) }, 'settings'),
  );
}

/** Call it in a transaction. */
async function changeAndSignOut(
  { db }: Records,
  login: string,
  changes: Updateable<UserTable>,
  keptSessionId = 0,
): Promise<boolean> {
  const user = await db.updateTable('users').set(changes).where('login', '=', login).returning('id').executeTakeFirst();
  if (!user) return false;
  await db.deleteFrom('sessions').where('user_id', '=', user.id).where('id', '!=', keptSessionId).execute();
  await db.deleteFrom('password_failures').where('login_hash', '=', hashOf(login)).execute();
  return true;
}

export async function setStaffPassword(
  records: Records,
  login: string,
  password: string,
  keptSessionId: number,
): Promise<boolean> {
  return changeAndSignOut(records, login, { password_hash: await hashPassword(password) }, keptSessionId);
}

export function setStaffRole(records: Records, login: string, role: StaffRole): Promise<boolean> {
  return changeAndSignOut(records, login, { roles: rolesOf(role) });
}

/** Sets a new password, and lets a disabled or slowed account back in. False if there is no such login. */
export async function resetStaff(
  records: Records,
  login: string,
  password: string,
  role?: StaffRole,
): Promise<boolean> {
  const changes = { password_hash: await hashPassword(password), disabled_at: null };
  return changeAndSignOut(records, login, role ? { ...changes, roles: rolesOf(role) } : changes);
}

/** The account stays, since the audit trail names it. False if there is no such login. */
export function disableStaff(records: Records, login: string): Promise<boolean> {
  return changeAndSignOut(records, login, { disabled_at: records.now() });
}

/** Into a scratch database, so that a rehearsed start meets the accounts that the real one would. */
export async function copyStaff({ db }: Records, staff: readonly User[]): Promise<void> {
  if (staff.length > 0) await db.insertInto('users').values(staff).execute();
}
