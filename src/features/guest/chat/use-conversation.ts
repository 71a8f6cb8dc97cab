import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import useSWR from 'swr';
import type { ChatMessage } from '@contract/api/chat';
import { SECOND_MS } from '@contract/dates';
import { useTypingSign } from '@/entities/chat-thread/typing';
import type { ApiError } from '@/lib/api-error';
import { retryWhenFull } from '@/lib/retry-when-full';
import type { Reply } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { ChatService } from './service';
import { chatStore } from './store';

/** While the socket is down, as behind a proxy that blocks it, messages are asked for this often. */
const POLL_MS = 10 * SECOND_MS;

export interface Conversation {
  service: ChatService;
  history: Reply<ChatMessage[]>;
  unread: number;
  isTyping: boolean;
  /** Takes the reply of a call that added messages. */
  add: (outcome: { messages: ChatMessage[]; first: boolean }) => void;
}

function merge(known: readonly ChatMessage[], more: readonly ChatMessage[]): ChatMessage[] {
  return [...known, ...more.filter(({ id }) => !known.some((message) => message.id === id))].sort(
    (a, b) => a.id - b.id,
  );
}

/** The guest's chat, kept up to date. Every event and every new connection reads it again, so nothing stays missing. */
export function useConversation(url: string | null): Conversation {
  const id = chatStore.id;
  const service = useMemo(() => new ChatService(url, id), [url, id]);
  const [isConnected, setConnected] = useState(false);
  const [isTyping, hearTyping] = useTypingSign();
  const history = useSWR<ChatMessage[], ApiError>(
    id && ['webchat', id],
    async () => (await service.call('loadwebchat')).messages,
    { dedupingInterval: 0, refreshInterval: isConnected ? 0 : POLL_MS },
  );

  // A chat that was begun before signing in joins the account. A failure is logged, and the next message joins it.
  const userId = useUser()?.id;
  useEffect(() => {
    if (userId !== undefined && service.id !== null) service.call('auth').catch(() => {});
  }, [service, userId]);

  const show = (messages: ChatMessage[]): void => void history.mutate((known) => known && merge(known, messages));
  const readAgain = useEffectEvent(() => void history.mutate());
  const onTyping = useEffectEvent(hearTyping);
  const onMessage = useEffectEvent((message: ChatMessage) => {
    if (message.type === 'local') return chatStore.forget(id ?? '');
    if (message.in && message.type === 'webchat') hearTyping(false);
    show([message]);
  });

  useEffect(() => {
    if (service.id === null) return undefined;
    const connecting = service.connect().then((socket) =>
      socket
        .on('connect', () => {
          setConnected(true);
          readAgain();
        })
        .on('disconnect', () => setConnected(false))
        // A refusal by the server is final for the socket; reading finds out whether the chat has ended.
        .on('connect_error', () => !socket.active && readAgain())
        .on('chat_message', (message) => onMessage(message))
        .on('chat_write', (state) => onTyping(state))
        .on('chat_cnt', () => readAgain())
        .on('chat_read', () => readAgain()),
    );
    let isWanted = true;
    connecting
      .then((socket) => retryWhenFull(socket, () => isWanted))
      .catch(() => console.warn('The chat socket could not be loaded'));
    return () => {
      isWanted = false;
      connecting.then((socket) => socket.close()).catch(() => {});
    };
  }, [service]);

  return {
    service,
    history,
    unread: history.data?.filter((message) => message.in && !message.read).length ?? 0,
    isTyping,
    add({ messages, first }) {
      show(messages);
      if (first) chatStore.set({ formAfter: messages.at(-1)?.id ?? null });
    },
  };
}
