import { Button, Menu } from '@mantine/core';
import { ChevronDown, LockKeyhole, LogOut, UserRound, Volume2, VolumeX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { UserInfo } from '@contract/api/profile';
import { may } from '@contract/permissions';
import { ROLE_NAMES, RoleItems } from '@/entities/account/role-items';
import { lock } from '@/entities/desk/lock';
import { type Texts, useT } from '@/i18n/translate';
import { signOut } from '@/lib/sign-out';
import { AllowNoticesItem } from './allow-notices';
import { chime, isMuted, setMuted } from './chime';
import styles from './bar.module.css';

const TEXTS = {
  mute: { ru: 'Выключить звук', en: 'Turn the sound off' },
  unmute: { ru: 'Включить звук', en: 'Turn the sound on' },
  lock: { ru: 'Заблокировать экран', en: 'Lock the desk' },
  signOut: { ru: 'Выйти', en: 'Sign out' },
} satisfies Texts;

export function StaffMenu({ user }: { user: UserInfo }): ReactNode {
  const t = useT();
  const [isSilent, setSilent] = useState(isMuted);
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
          aria-label={`${name}, ${t(ROLE_NAMES[user.role])}`}
          leftSection={isSilent ? <VolumeX /> : <UserRound />}
          rightSection={<ChevronDown />}
        >
          <span className={styles.who}>
            {name} <small>{t(ROLE_NAMES[user.role])}</small>
          </span>
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <RoleItems user={user} />
        {may(user, 'desk') && (
          <>
            <Menu.Item leftSection={isSilent ? <Volume2 /> : <VolumeX />} onClick={toggleSound}>
              {t(isSilent ? TEXTS.unmute : TEXTS.mute)}
            </Menu.Item>
            <AllowNoticesItem />
            <Menu.Item leftSection={<LockKeyhole />} onClick={lock}>
              {t(TEXTS.lock)}
            </Menu.Item>
          </>
        )}
        <Menu.Item leftSection={<LogOut />} onClick={signOut}>
          {t(TEXTS.signOut)}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
