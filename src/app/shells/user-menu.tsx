import loadable from '@loadable/component';
import { Menu, UnstyledButton } from '@mantine/core';
import { ChevronDown, LogOut, Pencil, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { UserInfo } from '@contract/api/profile';
import { LEVEL_NAMES } from '@contract/loyalty';
import { formatPhone } from '@contract/phone';
import { RoleItems } from '@/entities/account/role-items';
import { type Texts, useT } from '@/i18n/translate';
import { signOut } from '@/lib/sign-out';
import styles from './user-menu.module.css';

const TEXTS = {
  profile: { ru: 'Личный кабинет', en: 'My profile' },
  edit: { ru: 'Редактировать профиль', en: 'Edit profile' },
  signOut: { ru: 'Выйти', en: 'Sign out' },
  standing: { ru: '{level} · {points, number} GR', en: '{level} · {points, number} GR' },
} satisfies Texts;

const EditProfileDialog = loadable(
  async () => (await import('@/features/guest/profile/edit-profile-dialog')).EditProfileDialog,
);

export function UserMenu({ user }: { user: UserInfo }): ReactNode {
  const t = useT();
  const [isEditing, setEditing] = useState(false);
  const name = `${user.name} ${user.surname}`.trim() || formatPhone(user.phone);
  const standing = user.level && t(TEXTS.standing, { level: t(LEVEL_NAMES[user.level]), points: user.points });
  return (
    <Menu position="bottom-end" width="17rem" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <UnstyledButton className={styles.user}>
          <span className={styles.avatar} aria-hidden>
            {user.avatar || <UserRound />}
          </span>
          <span className={styles.who}>
            {name}
            <small>{standing}</small>
          </span>
          <ChevronDown className={styles.chevron} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component={Link} to="/profile/index" leftSection={<UserRound />}>
          {t(TEXTS.profile)}
        </Menu.Item>
        {user.role === 'guest' && (
          <Menu.Item leftSection={<Pencil />} onClick={() => setEditing(true)}>
            {t(TEXTS.edit)}
          </Menu.Item>
        )}
        <RoleItems user={user} />
        <Menu.Item leftSection={<LogOut />} onClick={signOut}>
          {t(TEXTS.signOut)}
        </Menu.Item>
      </Menu.Dropdown>

      {isEditing && <EditProfileDialog user={user} onClose={() => setEditing(false)} />}
    </Menu>
  );
}
