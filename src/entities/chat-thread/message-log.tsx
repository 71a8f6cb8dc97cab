import { Check, CheckCheck } from 'lucide-react';
import { Fragment, useEffect, useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { ChatMessage } from '@contract/api/chat';
import { SECOND_MS } from '@contract/dates';
import { useLanguage, useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { Attachment, type FileLoader } from './attachment';
import { relativeTime, useNow } from './relative-time';
import styles from './thread.module.css';

const TEXTS = {
  messages: { ru: 'Сообщения', en: 'Messages' },
  robot: { ru: 'Робот', en: 'Chatbot' },
  sent: { ru: 'Отправлено', en: 'Sent' },
  read: { ru: 'Прочитано', en: 'Read' },
} satisfies Texts;

const NEAR_END_PX = 80;

interface MessageLogProps<Message> {
  messages: readonly Message[];
  /** Whose messages stand on the right. */
  reader: 'guest' | 'staff';
  /** The name under a message that a person at the hotel wrote. */
  staffName: (message: Message) => string;
  loadFile: FileLoader;
  below?: (message: Message) => ReactNode;
  /** When this value changes, the log scrolls to its end again. */
  followKey?: unknown;
}

/** Follows the end as the log grows or its box shrinks, unless the reader has scrolled back. */
function useFollowEnd(lastOwnId: number | undefined, followKey: unknown): RefObject<HTMLDivElement | null> {
  const content = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    isFollowing.current = true;
  }, [lastOwnId, followKey]);
  useEffect(() => {
    const box = content.current?.parentElement;
    if (!content.current || !box) return undefined;
    let lastTop = 0;
    const note = (): void => {
      const isNearEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
      if (isNearEnd || box.scrollTop < lastTop) isFollowing.current = isNearEnd;
      lastTop = box.scrollTop;
    };
    const observer = new ResizeObserver(() => {
      if (isFollowing.current) box.scrollTop = box.scrollHeight;
      box.querySelector('input:focus')?.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(box);
    observer.observe(content.current);
    box.addEventListener('scroll', note);
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', note);
    };
  }, []);
  return content;
}

export function MessageLog<Message extends ChatMessage>(props: MessageLogProps<Message>): ReactNode {
  const { messages, reader, staffName, loadFile, below, followKey } = props;
  const t = useT();
  const language = useLanguage();
  const { timezone } = useHotel();
  const now = useNow();
  const isOwn = (message: Message): boolean => message.in === (reader === 'staff');
  const follow = useFollowEnd(messages.findLast(isOwn)?.id, followKey);

  function caption(message: Message): ReactNode {
    const instant = message.date * SECOND_MS;
    const Tick = message.read ? CheckCheck : Check;
    return (
      // A screen reader must not announce every minute that passes.
      <p className={styles.caption} aria-live="off">
        {message.in && `${message.type === 'robot' ? t(TEXTS.robot) : staffName(message)} · `}
        <time dateTime={new Date(instant).toISOString()}>{relativeTime(instant, now, language, timezone)}</time>
        {isOwn(message) && message.type === 'webchat' && (
          <Tick role="img" aria-hidden={false} aria-label={t(message.read ? TEXTS.read : TEXTS.sent)} />
        )}
      </p>
    );
  }

  return (
    <div className={styles.log} role="log" aria-label={t(TEXTS.messages)} tabIndex={0}>
      <div ref={follow} className={styles.messages}>
        {messages.map((message) => (
          <Fragment key={message.id}>
            {message.special === 'transfer' ? (
              <p className={styles.notice}>{message.text}</p>
            ) : (
              <div className={styles.message} data-own={isOwn(message) || undefined} data-type={message.type}>
                <div className={styles.bubble}>
                  {message.file !== null && <Attachment message={message} load={loadFile} />}
                  {message.text && <p dir="auto">{message.text}</p>}
                </div>
                {(message.in || message.type === 'webchat') && caption(message)}
              </div>
            )}
            {below?.(message)}
          </Fragment>
        ))}
      </div>
    </div>
  );
}
