import { ActionIcon, Button } from '@mantine/core';
import { useDocumentVisibility } from '@mantine/hooks';
import { MessageCircleOff, PenLine, QrCode, Smartphone, UserRound } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { ChatManager, ChatMessage } from '@contract/api/chat';
import { Empty, Loaded, Loading } from '@/components/states';
import { Composer } from '@/entities/chat-thread/composer';
import { ChatHeader } from '@/entities/chat-thread/header';
import { MessageLog } from '@/entities/chat-thread/message-log';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import type { ApiError } from '@/lib/api-error';
import { isKiosk } from '@/lib/platform';
import { Handoff } from './handoff';
import { PersonForm } from './person-form';
import { RobotAnswers } from './robot-answers';
import type { ChatService } from './service';
import { chatStore } from './store';
import type { Conversation } from './use-conversation';
import styles from './widget.module.css';

const TEXTS = {
  write: { ru: 'Написать в отель', en: 'Write to the hotel' },
  details: { ru: 'Мои контакты', en: 'My details' },
  toPhone: { ru: 'Продолжить на телефоне', en: 'Continue on your phone' },
  moved: { ru: 'Чат продолжается на вашем телефоне', en: 'The chat continues on your phone' },
  ended: { ru: 'Этот чат завершён', en: 'This chat has ended' },
  again: { ru: 'Начать новый чат', en: 'Start a new chat' },
} satisfies Texts;

interface PanelProps {
  manager: ChatManager;
  conversation: Conversation;
}

/** Failures are logged by the service, and these calls have nobody to tell. */
const ignore = (): void => {};

function Beginning({ service }: { service: ChatService }): ReactNode {
  const t = useT();
  const [failure, setFailure] = useState<ApiError>();
  const begin = (): Promise<void> =>
    service
      .call('auth', { lang: chatStore.storedLanguage() })
      .then(({ webchat_id }) => chatStore.adopt(webchat_id), setFailure);
  const beginAtOnce = useEffectEvent(begin);
  useEffect(() => void beginAtOnce(), []);
  if (!failure) return <Loading />;
  return (
    <Empty icon={MessageCircleOff} title={t(COMMON.notLoaded)} hint={failure.message}>
      <Button variant="default" onClick={begin}>
        {t(COMMON.retry)}
      </Button>
    </Empty>
  );
}

const Footer = observer(function Footer({
  conversation,
  messages,
}: {
  conversation: Conversation;
  messages: ChatMessage[];
}): ReactNode {
  const t = useT();
  const { service, add } = conversation;
  if (!chatStore.isWriting && !messages.some(({ type }) => type === 'webchat')) {
    return (
      <div className={styles.write}>
        <Button fullWidth variant="light" leftSection={<PenLine />} onClick={() => chatStore.set({ isWriting: true })}>
          {t(TEXTS.write)}
        </Button>
      </div>
    );
  }
  const isFormShown = chatStore.formAfter !== null;
  const toggle = (): void => chatStore.set({ formAfter: isFormShown ? null : (messages.at(-1)?.id ?? null) });
  return (
    <Composer
      draft={chatStore.draft}
      autoFocus={chatStore.isWriting && !messages.some(({ type }) => type === 'webchat')}
      post={(form) => service.call('sendwebchat', form).then(add)}
      onTyping={(state) => void service.call('write', { state: state ? '1' : '0' }).catch(ignore)}
    >
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t(TEXTS.details)}
        title={t(TEXTS.details)}
        aria-expanded={isFormShown}
        onClick={toggle}
      >
        <UserRound />
      </ActionIcon>
    </Composer>
  );
});

const Talk = observer(function Talk({
  manager,
  conversation,
  messages,
}: PanelProps & { messages: ChatMessage[] }): ReactNode {
  const t = useT();
  const {
    service,
    unread,
    history: { mutate },
  } = conversation;
  const isSeen = useDocumentVisibility() === 'visible';
  const lastId = messages.at(-1)?.id;
  const hasUnread = unread > 0;
  useEffect(() => {
    if (isSeen && hasUnread)
      service
        .call('setmessagesread')
        .then(() => mutate(), ignore)
        .catch(ignore);
  }, [service, mutate, isSeen, hasUnread, lastId]);

  const { formAfter } = chatStore;
  const latest = messages.findLast(({ answers }) => answers.length > 0);
  return (
    <>
      {isKiosk && (
        <Button
          variant="light"
          radius={0}
          size="sm"
          flex="none"
          leftSection={<QrCode />}
          onClick={() => chatStore.set({ isHandingOff: true })}
        >
          {t(TEXTS.toPhone)}
        </Button>
      )}
      <MessageLog
        messages={messages}
        reader="guest"
        staffName={() => manager.name}
        loadFile={(id) => service.file(id)}
        below={(message) => (
          <>
            <RobotAnswers question={message} isLatest={message === latest} conversation={conversation} />
            {message.id === formAfter && <PersonForm service={service} />}
          </>
        )}
        followKey={formAfter}
      />
      <Footer conversation={conversation} messages={messages} />
    </>
  );
});

/** The chat itself, which fills a flex column: the widget's box, or a phone's whole page. */
export const ChatPanel = observer(function ChatPanel({
  onClose,
  ...props
}: PanelProps & { onClose?: () => void }): ReactNode {
  const t = useT();
  const { service, history, isTyping } = props.conversation;
  const { ending, isHandingOff } = chatStore;

  function body(): ReactNode {
    if (ending) {
      return (
        <Empty icon={ending === 'moved' ? Smartphone : MessageCircleOff} title={t(TEXTS[ending])}>
          <Button variant="default" onClick={() => chatStore.set({ ending: null })}>
            {t(TEXTS.again)}
          </Button>
        </Empty>
      );
    }
    if (service.id === null) return <Beginning service={service} />;
    if (isHandingOff) return <Handoff service={service} />;
    return <Loaded reply={history}>{(messages) => <Talk {...props} messages={messages} />}</Loaded>;
  }

  return (
    <>
      <ChatHeader manager={props.manager} isTyping={isTyping} onClose={onClose} />
      <div className={styles.body}>{body()}</div>
    </>
  );
});
