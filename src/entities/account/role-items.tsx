import { Menu } from '@mantine/core';
import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UserInfo } from '@contract/api/profile';
import type { Text } from '@contract/language';
import type { Role } from '@contract/protocol';
import { useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useAction } from '@/lib/use-action';
import { signIn } from '@/lib/user';

export const ROLE_NAMES: Record<Role, Text> = {
  guest: { ru: 'Гость', en: 'Guest' },
  reception: { ru: 'Администратор стойки', en: 'Reception' },
  admin: { ru: 'Управляющий', en: 'Manager' },
  housekeeping: { ru: 'Горничная', en: 'Housekeeping' },
};
const SWITCH_TO = { ru: 'Перейти в роль «{role}»', en: 'Switch to {role}' };

/** A menu item for each of the user's other roles. */
export function RoleItems({ user }: { user: UserInfo }): ReactNode {
  const t = useT();
  const change = useAction(async (role: Role) => signIn((await api('POST /login/role', { role })).token));
  return user.roles
    .filter((role) => role !== user.role)
    .map((role) => (
      <Menu.Item key={role} leftSection={<Repeat />} onClick={() => change.run(role)}>
        {t(SWITCH_TO, { role: t(ROLE_NAMES[role]) })}
      </Menu.Item>
    ));
}
