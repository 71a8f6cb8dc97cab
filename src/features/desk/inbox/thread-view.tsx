import { ActionIcon, Menu } from '@mantine/core';
import { useDocumentVisibility } from '@mantine/hooks';
import { MessageCircleOff, Zap } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect } from 'react';
import type { ChatThread } from '@contract/api/chat';
import { Empty, Loaded } from '@/components/states';
import { Composer } from '@/entities/chat-thread/composer';
import type { Draft } from '@/entities/chat-thread/draft';
import { MessageLog } from '@/entities/chat-thread/message-log';
import { useTypingSign } from '@/entities/chat-thread/typing';
import { screenLock } from '@/entities/desk/lock';
import { type Texts, useT } from '@/i18n/translate';
import { api, http, toApiError } from '@/lib/api';
import { useLive } from '@/lib/live';
import { refresh, useApi } from '@/lib/use-api';
import styles from './inbox.module.css';
import { ThreadHeader } from './thread-header';

const TEXTS = {
  gone: { ru: 'Этот диалог удалён', en: 'This conversation has been deleted' },
  callThem: {
    ru: 'Гость ушёл из чата и ответа здесь не увидит. Позвоните или напишите на почту.',
    en: 'The guest has left the chat and will not see an answer here. Call or email them.',
  },
  lost: {
    ru: 'Гость ушёл из чата и не оставил контактов: ответа он не увидит.',
    en: 'The guest has left the chat without contact details, and will not see an answer.',
  },
  quick: { ru: 'Готовые ответы', en: 'Quick replies' },
} satisfies Texts;

const QUIET = { quiet: true };
const ignore = (): void => {};

const loadFile = (id: number): Promise<Blob> => http('/desk/chat/file', { query: { id }, responseType: 'blob' });

async function postReply(id: number, form: FormData): Promise<void> {
  form.set('id', String(id));
  await http('/desk/chat/reply', { method: 'POST', body: form }).catch((error: unknown) =>
    Promise.reject(toApiError(error)),
  );
  void refresh('GET /desk/chat/thread', 'GET /desk/chat/list');
}

const Thread = observer(function Thread({ chat, draft }: { chat: ChatThread; draft: Draft }): ReactNode {
  const { id, messages, person, quick_replies } = chat;
  const t = useT();
  const [isTyping, hearTyping] = useTypingSign();
  useLive(['chat-typing', 'chat-paused'], (change) => {
    if (change?.id === id) hearTyping(change.topic === 'chat-typing');
  });
  const { isLocked } = screenLock;
  // Behind the lock nobody reads, and the message must keep its badge.
  const isSeen = useDocumentVisibility() === 'visible' && !isLocked;
  const lastUnread = messages.findLast((message) => !message.in && !message.read)?.id;
  useEffect(() => {
    if (isSeen && lastUnread) api('POST /desk/chat/read', { id, last_id: lastUnread }, QUIET).catch(ignore);
  }, [id, isSeen, lastUnread]);

  return (
    <>
      <ThreadHeader chat={chat} isTyping={isTyping} />
      <MessageLog messages={messages} reader="staff" staffName={({ staff }) => staff ?? ''} loadFile={loadFile} />
      {!chat.reachable && (
        <p role="note" className={styles.left}>
          {t(person.phone || person.email ? TEXTS.callThem : TEXTS.lost)}
        </p>
      )}
      <Composer
        draft={draft}
        post={(form) => postReply(id, form)}
        onTyping={(state) => void api('POST /desk/chat/typing', { id, state }, QUIET).catch(ignore)}
      >
        {quick_replies.length > 0 && (
          <Menu position="top-start">
            <Menu.Target>
              <ActionIcon variant="subtle" color="gray" aria-label={t(TEXTS.quick)} title={t(TEXTS.quick)}>
                <Zap />
              </ActionIcon>
            </Menu.Target>
            <Menu.Dropdown maw="min(32rem, 90vw)">
              {quick_replies.map((text) => (
                <Menu.Item key={text} onClick={() => draft.edit({ text: `${draft.text} ${text}`.trim() })}>
                  {text}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
        )}
      </Composer>
    </>
  );
});

export function ThreadView({ id, draft }: { id: number; draft: Draft }): ReactNode {
  const t = useT();
  const reply = useApi('GET /desk/chat/thread', { id }, QUIET);
  useLive('chat', (change) => {
    if (change === null || change.id === id) void reply.mutate();
  });
  if (reply.error?.status === 404) return <Empty icon={MessageCircleOff} title={t(TEXTS.gone)} />;
  return <Loaded reply={reply}>{(chat) => <Thread chat={chat} draft={draft} />}</Loaded>;
}
