import { ActionIcon, Menu } from '@mantine/core';
import { BellOff, BellPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Texts, useT } from '@/i18n/translate';
import { notices } from '@/lib/notices';
import styles from './bar.module.css';
import { noticePermission } from './system-notices';

const TEXTS = {
  allow: { ru: 'Включить уведомления', en: 'Turn notifications on' },
  allowed: { ru: 'Уведомления включены', en: 'Notifications are on' },
  blocked: {
    ru: 'Браузер не разрешил уведомления. Включите их в настройках сайта, слева от адреса.',
    en: 'The browser has not allowed notifications. Turn them on in the site’s settings, left of the address.',
  },
  insecure: {
    ru: 'Браузер показывает уведомления только с адресов на https. Откройте стойку по такому адресу или в приложении.',
    en: 'A browser shows notifications only from an https address. Open the desk at one, or in the app.',
  },
} satisfies Texts;

/** The browser's question comes only from here, at a tap. */
async function ask(): Promise<void> {
  if ((await Notification.requestPermission()) === 'granted') notices.success(TEXTS.allowed);
  else notices.warning(isSecureContext ? TEXTS.blocked : TEXTS.insecure);
}

/** Stands in the top bar until the browser's question has been answered. */
export function AllowNoticesButton(): ReactNode {
  const t = useT();
  const [permission, setPermission] = useState(noticePermission);
  if (permission !== 'default') return null;
  return (
    <ActionIcon
      variant="light"
      className={styles.allow}
      aria-label={t(TEXTS.allow)}
      title={t(TEXTS.allow)}
      onClick={() => void ask().then(() => setPermission(noticePermission))}
    >
      <BellPlus />
    </ActionIcon>
  );
}

/** After a refusal, it says how to take that back. */
export function AllowNoticesItem(): ReactNode {
  const t = useT();
  if (['granted', 'unavailable'].includes(noticePermission())) return null;
  return (
    <Menu.Item leftSection={<BellOff />} onClick={() => void ask()}>
      {t(TEXTS.allow)}
    </Menu.Item>
  );
}
