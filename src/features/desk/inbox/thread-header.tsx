import { ActionIcon, Button } from '@mantine/core';
import { ArrowLeft, Check, RotateCcw, Trash2, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { ChatThread } from '@contract/api/chat';
import { may } from '@contract/permissions';
import { formatPhone } from '@contract/phone';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { LANGUAGE_NAMES } from '@/i18n/languages';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { guestPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import styles from './inbox.module.css';
import { guestName, kioskName } from './names';

const TEXTS = {
  all: { ru: 'Все диалоги', en: 'All conversations' },
  typing: { ru: 'печатает…', en: 'typing…' },
  unverified: { ru: 'без входа в личный кабинет', en: 'not signed in' },
  profile: { ru: 'Карточка гостя', en: 'Guest’s page' },
  close: { ru: 'Завершить', en: 'Mark as done' },
  reopen: { ru: 'Вернуть в работу', en: 'Reopen' },
  delete: { ru: 'Удалить', en: 'Delete' },
  deleteTitle: { ru: 'Удалить диалог?', en: 'Delete the conversation?' },
  deleteText: {
    ru: 'Сообщения и файлы исчезнут и у вас, и у гостя. Вернуть их будет нельзя.',
    en: 'Its messages and files disappear for you and for the guest. This cannot be undone.',
  },
} satisfies Texts;

export function ThreadHeader({ chat, isTyping }: { chat: ChatThread; isTyping: boolean }): ReactNode {
  const { id, person, user_id, kiosk, closed } = chat;
  const t = useT();
  const navigate = useNavigate();
  const mayDelete = may(useUser(), 'delete-chats');
  const [isDeleting, setDeleting] = useState(false);
  const closing = useAction(async () => {
    await api('POST /desk/chat/close', { id, closed: !closed });
    await refresh('GET /desk/chat/list', 'GET /desk/chat/thread');
  });
  const facts = [
    formatPhone(person.phone),
    person.email,
    kiosk !== null && kioskName(kiosk, t),
    LANGUAGE_NAMES[chat.lang],
    user_id === null && t(TEXTS.unverified),
  ];

  async function remove(): Promise<void> {
    await api('POST /desk/chat/delete', { id });
    await navigate('?', { replace: true });
  }

  return (
    <div className={styles.header}>
      <ActionIcon
        component={Link}
        to="?"
        variant="subtle"
        color="gray"
        className={styles.back}
        aria-label={t(TEXTS.all)}
      >
        <ArrowLeft />
      </ActionIcon>
      <div className={styles.who}>
        <h2>{guestName(chat, t)}</h2>
        <output>{isTyping ? t(TEXTS.typing) : facts.filter(Boolean).join(' · ')}</output>
      </div>
      {user_id !== null && (
        <Button component={Link} to={guestPath(user_id)} variant="subtle" size="sm" leftSection={<UserRound />}>
          {t(TEXTS.profile)}
        </Button>
      )}
      <Button
        variant="default"
        size="sm"
        leftSection={closed ? <RotateCcw /> : <Check />}
        loading={closing.isBusy}
        onClick={() => closing.run()}
      >
        {t(closed ? TEXTS.reopen : TEXTS.close)}
      </Button>
      {mayDelete && (
        <ActionIcon
          variant="subtle"
          color="red"
          aria-label={t(TEXTS.delete)}
          title={t(TEXTS.delete)}
          onClick={() => setDeleting(true)}
        >
          <Trash2 />
        </ActionIcon>
      )}
      <ConfirmDialog
        danger
        opened={isDeleting}
        title={t(TEXTS.deleteTitle)}
        confirmLabel={t(TEXTS.delete)}
        onConfirm={remove}
        onClose={() => setDeleting(false)}
      >
        <p>{t(TEXTS.deleteText)}</p>
      </ConfirmDialog>
    </div>
  );
}
