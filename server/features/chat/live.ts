import type { Namespace } from 'socket.io';
import type { ChatEvents, ChatMessage } from '@contract/api/chat';
import { CHAT_NAMESPACE } from '@contract/chat';
import { SECOND_MS } from '@contract/dates';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { headerText } from '../../platform/http/caller';
import { findKey, liveKeys } from './keys';

type Channel = Pick<Namespace<object, ChatEvents>, 'emit'>;

const namespaceOf = (ctx: Context): Namespace<object, ChatEvents> => ctx.live.io.of(CHAT_NAMESPACE);
const roomOf = ({ id }: { id: number }): string => `key:${id}`;

/** Rooms go by key, not by chat, so a socket that outlives its key hears nothing more. */
export function serveChatSockets(ctx: Context): void {
  namespaceOf(ctx).use((socket, next) => {
    findKey(ctx, headerText(socket.handshake.auth, 'webchat_id') ?? '')
      .then(async (key) => {
        if (key) await socket.join(roomOf(key));
        return key ? undefined : new Error('not_found');
      })
      .then(next, () => next(new Error('server_error')));
  });
}

/** The guest's devices; null when none can open the chat. */
export async function guestChannel(ctx: Context, chatId: number): Promise<Channel | null> {
  const keys = await liveKeys(ctx).select('id').where('chat_id', '=', chatId).execute();
  // socket.io reads an empty list of rooms as everyone.
  return keys.length > 0 ? namespaceOf(ctx).to(keys.map(roomOf)) : null;
}

export function tellDesk(tx: Tx, chatId: number): void {
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'chat', id: chatId }));
}

/** Ends keys. The `local` message makes their widgets forget the chat and clear what they stored. */
export async function revokeKeys(tx: Tx, by: 'id' | 'chat_id' | 'visitor_id', value: number): Promise<void> {
  const keys = await tx.db.deleteFrom('chat_keys').where(by, '=', value).returning(['id', 'chat_id']).execute();
  const farewell: ChatMessage = {
    id: 0,
    type: 'local',
    text: '',
    in: true,
    date: Math.floor(tx.now() / SECOND_MS),
    file: null,
    fileType: null,
    fileSize: null,
    read: true,
    special: null,
    answers: [],
  };
  for (const key of keys) {
    tx.afterCommit(() => namespaceOf(tx).to(roomOf(key)).emit('chat_message', farewell));
    tellDesk(tx, key.chat_id);
  }
}
