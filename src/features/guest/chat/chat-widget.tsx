import loadable from '@loadable/component';
import { observer } from 'mobx-react-lite';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { ChatInfo } from '@contract/api/chat';
import { Loading } from '@/components/states';
import { type Texts, useT } from '@/i18n/translate';
import { Launcher } from './launcher';
import { chatStore } from './store';
import { useChatInfo } from './use-chat-info';
import { useConversation } from './use-conversation';
import styles from './widget.module.css';

const TEXTS = { chat: { ru: 'Чат с отелем', en: 'Chat with the hotel' } } satisfies Texts;

const ChatPanel = loadable(async () => (await import('./panel')).ChatPanel);

const Widget = observer(function Widget({ info }: { info: ChatInfo }): ReactNode {
  const t = useT();
  const conversation = useConversation(info.url);
  const launcher = useRef<HTMLButtonElement>(null);
  const box = useRef<HTMLDivElement>(null);
  const { isOpen } = chatStore;
  useEffect(() => {
    if (isOpen && !box.current?.contains(document.activeElement)) box.current?.focus();
  }, [isOpen]);

  function close(): void {
    flushSync(() => chatStore.close());
    launcher.current?.focus();
  }

  function closeOnEscape({ key, target, currentTarget }: KeyboardEvent): void {
    // React also brings here the keys of a dialog that the chat has opened.
    if (key === 'Escape' && currentTarget.contains(target as Node)) close();
  }

  return (
    <aside aria-label={t(TEXTS.chat)} data-no-print>
      <Launcher greeting={info.greeting} unread={conversation.unread} buttonRef={launcher} />
      {isOpen && (
        <div
          ref={box}
          role="dialog"
          aria-label={t(TEXTS.chat)}
          tabIndex={-1}
          className={styles.box}
          onKeyDown={closeOnEscape}
        >
          <ChatPanel fallback={<Loading />} manager={info.manager} conversation={conversation} onClose={close} />
        </div>
      )}
    </aside>
  );
});

/** The floating chat. No chat begins on the server until the guest opens it. */
export function ChatWidget(): ReactNode {
  const { data: info } = useChatInfo();
  return info ? <Widget info={info} /> : null;
}
