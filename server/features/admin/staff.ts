import type { Input } from '@contract/api';
import type { StaffMember } from '@contract/api/admin';
import { notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Account } from '../../platform/http/caller';
import { recordAction } from '../../services/audit/record';
import {
  addStaff,
  disableStaff,
  findStaff,
  hasAdmin,
  listStaff,
  requireLogin,
  roleOf,
  setStaffPassword,
  setStaffRole,
} from '../../services/identity/staff';
import type { User } from '../../services/identity/tables';
import { updateUser } from '../../services/identity/users';

export async function presentStaff(ctx: Context, ownId: number): Promise<StaffMember[]> {
  return (await listStaff(ctx)).map((user) => ({
    login: user.login ?? '',
    name: user.name,
    role: roleOf(user),
    is_disabled: user.disabled_at !== null,
    is_me: user.id === ownId,
  }));
}

/** One lock for all staff, so that two admins cannot disable each other at once. */
async function lockMember(tx: Tx, login: string): Promise<User> {
  await tx.lock('staff');
  const user = await findStaff(tx, login);
  if (!user) throw notFound({ ru: 'Такого сотрудника нет', en: 'There is no such member of staff' });
  return user;
}

async function assertAdminIsLeft(tx: Tx): Promise<void> {
  if (await hasAdmin(tx)) return;
  throw new Refusal(409, 'last_admin', {
    ru: 'Это единственный управляющий: без него никто не откроет настройки. Сначала назначьте другого',
    en: 'This is the only manager, and without one nobody could open Settings. Make someone else a manager first',
  });
}

/** A socket was let in by a token that has now ended. */
function closeSockets(tx: Tx, { id }: User): void {
  tx.afterCommit(() => tx.live.io.in(`user:${id}`).disconnectSockets());
}

export async function addMember(
  tx: Tx,
  { name, role, password, ...typed }: Input<'POST /desk/staff/add'>,
): Promise<void> {
  const login = requireLogin(typed.login);
  if (!(await addStaff(tx, { login, name: name.trim(), role, password })))
    throw new Refusal(409, 'login_taken', { ru: 'Этот логин уже занят', en: 'This login is taken' }, 'login');
  await recordAction(tx, 'staff.added', { login });
}

export async function changeMember(tx: Tx, { login, name, role }: Input<'POST /desk/staff/change'>): Promise<void> {
  const user = await lockMember(tx, login);
  await updateUser(tx, user.id, { name: name.trim() });
  if (role !== roleOf(user)) {
    await setStaffRole(tx, login, role);
    await assertAdminIsLeft(tx);
    closeSockets(tx, user);
  }
  await recordAction(tx, 'staff.changed', { login });
}

export async function setPassword(
  tx: Tx,
  { login, password }: Input<'POST /desk/staff/password'>,
  own: Account,
): Promise<void> {
  const user = await lockMember(tx, login);
  await setStaffPassword(tx, login, password, own.sessionId);
  if (user.id !== own.userId) closeSockets(tx, user);
  await recordAction(tx, 'staff.password_set', { login });
}

export async function setAccess(tx: Tx, { login, is_disabled }: Input<'POST /desk/staff/access'>): Promise<void> {
  const user = await lockMember(tx, login);
  if (is_disabled === (user.disabled_at !== null)) return;
  if (is_disabled) {
    await disableStaff(tx, login);
    await assertAdminIsLeft(tx);
    closeSockets(tx, user);
  } else await updateUser(tx, user.id, { disabled_at: null });
  await recordAction(tx, is_disabled ? 'staff.disabled' : 'staff.enabled', { login });
}
