import { ActionIcon } from '@mantine/core';
import { ConciergeBell, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChatManager } from '@contract/api/chat';
import { fitted } from '@/components/picture';
import { type Texts, useT } from '@/i18n/translate';
import styles from './header.module.css';

const TEXTS = {
  online: { ru: 'В сети', en: 'Online' },
  offline: { ru: 'Не в сети', en: 'Offline' },
  typing: { ru: 'печатает…', en: 'typing…' },
  close: { ru: 'Закрыть чат', en: 'Close the chat' },
} satisfies Texts;

export function ChatHeader({
  manager,
  isTyping,
  onClose,
}: {
  manager: ChatManager;
  isTyping: boolean;
  onClose?: () => void;
}): ReactNode {
  const t = useT();
  const { from, to, zone } = manager.hours;
  const hours = from === to ? '' : ` (${from.replace(/^0/, '')}–${to.replace(/^0/, '')} ${zone})`;
  return (
    <div className={styles.header}>
      <span className={styles.avatar} data-online={manager.online || isTyping || undefined}>
        {manager.photo ? <img {...fitted(manager.photo)} alt="" draggable={false} /> : <ConciergeBell />}
      </span>
      <div>
        <h2>{manager.name}</h2>
        <output>{isTyping ? t(TEXTS.typing) : t(manager.online ? TEXTS.online : TEXTS.offline) + hours}</output>
      </div>
      {onClose && (
        <ActionIcon variant="subtle" color="gray" radius="xl" aria-label={t(TEXTS.close)} onClick={onClose}>
          <X />
        </ActionIcon>
      )}
    </div>
  );
}
