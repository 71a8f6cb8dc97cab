import { Button, Menu } from '@mantine/core';
import { ArrowLeftRight, ChevronDown, LockKeyhole, LogOut, UserRound, Volume2, VolumeX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { UserInfo } from '@contract/api/profile';
import type { Role } from '@contract/protocol';
import { useT, type Texts } from '@/i18n/translate';
import { api } from '@/lib/api';
import { signOut } from '@/lib/sign-out';
import { useAction } from '@/lib/use-action';
import { signIn } from '@/lib/user';
import { chime, isMuted, setMuted } from './chime';
import styles from './desk-layout.module.css';
import { lock } from './use-lock';

const TEXTS = {
  guest: { ru: 'Гость', en: 'Guest' },
  reception: { ru: 'Ресепшен', en: 'Reception' },
  admin: { ru: 'Администратор', en: 'Administrator' },
  switchTo: { ru: 'Перейти в роль «{role}»', en: 'Switch to {role}' },
  mute: { ru: 'Выключить звук', en: 'Turn the sound off' },
  unmute: { ru: 'Включить звук', en: 'Turn the sound on' },
  lock: { ru: 'Заблокировать экран', en: 'Lock the desk' },
  signOut: { ru: 'Выйти', en: 'Sign out' },
} satisfies Texts;

export function StaffMenu({ user }: { user: UserInfo }): ReactNode {
  const t = useT();
  const [isSilent, setSilent] = useState(isMuted);
  const switchRole = useAction(async (role: Role) => signIn((await api('POST /login/role', { role })).token));
  const name = user.name || user.login;

  function toggleSound(): void {
    setMuted(!isSilent);
    setSilent(!isSilent);
    chime();
  }

  return (
    <Menu position="bottom-end" width="19rem" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="subtle"
          color="gray"
          px="0.6rem"
          aria-label={`${name}, ${t(TEXTS[user.role])}`}
          leftSection={isSilent ? <VolumeX /> : <UserRound />}
          rightSection={<ChevronDown />}
        >
          <span className={styles.who}>
            {name} <small>{t(TEXTS[user.role])}</small>
          </span>
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {user.roles
          .filter((role) => role !== user.role)
          .map((role) => (
            <Menu.Item key={role} leftSection={<ArrowLeftRight />} onClick={() => switchRole.run(role)}>
              {t(TEXTS.switchTo, { role: t(TEXTS[role]) })}
            </Menu.Item>
          ))}
        <Menu.Item leftSection={isSilent ? <Volume2 /> : <VolumeX />} onClick={toggleSound}>
          {t(isSilent ? TEXTS.unmute : TEXTS.mute)}
        </Menu.Item>
        <Menu.Item leftSection={<LockKeyhole />} onClick={lock}>
          {t(TEXTS.lock)}
        </Menu.Item>
        <Menu.Item leftSection={<LogOut />} onClick={signOut}>
          {t(TEXTS.signOut)}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
