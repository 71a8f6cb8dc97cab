import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Page } from '@/components/page';
import { Empty } from '@/components/states';
import { Draft } from '@/entities/chat-thread/draft';
import { type Texts, useT } from '@/i18n/translate';
import { ChatList } from './chat-list';
import styles from './inbox.module.css';
import { ThreadView } from './thread-view';

const TEXTS = {
  title: { ru: 'Чат с гостями', en: 'Guest chat' },
  choose: { ru: 'Выберите диалог', en: 'Choose a conversation' },
  chooseHint: { ru: 'Непрочитанные стоят первыми.', en: 'Unread ones come first.' },
} satisfies Texts;

/** A half-written answer waits while reception looks at another chat or a booking. */
const drafts = new Map<number, Draft>();

function draftOf(chatId: number): Draft {
  const draft = drafts.get(chatId) ?? new Draft();
  drafts.set(chatId, draft);
  return draft;
}

export function ChatInboxPage(): ReactNode {
  const t = useT();
  const asked = useSearchParams()[0].get('id') ?? '';
  const id = /^[1-9]\d{0,8}$/.test(asked) ? Number(asked) : null;
  return (
    <Page title={t(TEXTS.title)}>
      <div className={styles.inbox} data-chosen={id !== null || undefined}>
        <ChatList chosenId={id} />
        <div className={styles.thread}>
          {id === null ? (
            <Empty icon={MessagesSquare} title={t(TEXTS.choose)} hint={t(TEXTS.chooseHint)} />
          ) : (
            <ThreadView key={id} id={id} draft={draftOf(id)} />
          )}
        </div>
      </div>
    </Page>
  );
}
