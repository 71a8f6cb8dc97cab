import { sql } from 'kysely';
import type { Input, Output } from '@contract/api';
import type { ChatSummary, ChatThread } from '@contract/api/chat';
import { foldText } from '@contract/names';
import { normalizePhone } from '@contract/phone';
import { fillIn } from '../../hotel/placeholders';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { guestChannel, tellDesk } from './live';
import { loadChat } from './messages';
import { presentMessage, presentPerson } from './present';
import type { Chat } from './tables';

const PAGE = 50;
const PREVIEW_LENGTH = 120;

function presentChat(chat: Chat, unread: number): Omit<ChatSummary, 'preview' | 'answered'> {
  return {
    id: chat.id,
    person: presentPerson(chat),
    user_id: chat.user_id,
    kiosk: chat.kiosk,
    lang: chat.language,
    closed: chat.status === 'closed',
    unread,
    updated_at: chat.updated_at,
  };
}

export function countUnread(ctx: Context): Promise<Output<'GET /desk/chat/unread'>> {
  return ctx.db
    .selectFrom('chat_messages')
    .select(({ fn }) => [fn.count<number>('chat_id').distinct().as('chats'), fn.countAll<number>().as('messages')])
    .where((row) => row.and({ is_read: 0, author: 'guest' }))
    .executeTakeFirstOrThrow();
}

export async function listChats(
  ctx: Context,
  { closed = false, search = '', limit = PAGE }: Input<'GET /desk/chat/list'>,
): Promise<Output<'GET /desk/chat/list'>> {
  const words = (normalizePhone(search) ?? foldText(search)).split(' ').filter(Boolean);
  const unread = sql<number>`(select count(*) from chat_messages
    where chat_id = chats.id and author = 'guest' and is_read = 0)`;
  const lastSaid = sql<number>`(select max(id) from chat_messages
    where chat_id = chats.id and author in ('guest', 'staff'))`;
  const rows = await ctx.db
    .selectFrom('chats')
    .innerJoin('chat_messages as last', (join) => join.on('last.id', '=', lastSaid))
    .selectAll('chats')
    .select(['last.text', 'last.file_name', 'last.author', unread.as('unread')])
    .where('status', 'in', words.length > 0 ? ['open', 'closed'] : [closed ? 'closed' : 'open'])
    // Unlike `like`, this gives no character of the search a meaning.
    .where(({ and }) => and(words.map((word) => sql<boolean>`replace(folded_person, ${word}, '') <> folded_person`)))
    .orderBy(sql`${unread} > 0`, 'desc')
    .orderBy('last.id', 'desc')
    .limit(limit + 1)
    .execute();
  return {
    chats: rows.slice(0, limit).map((row) => ({
      ...presentChat(row, row.unread),
      preview: Array.from(row.text || (row.file_name ?? ''))
        .slice(0, PREVIEW_LENGTH)
        .join(''),
      answered: row.author === 'staff',
    })),
    more: rows.length > limit,
  };
}

export async function readThread(ctx: Context, id: number): Promise<ChatThread> {
  const chat = await loadChat(ctx, id);
  const messages = await ctx.db
    .selectFrom('chat_messages')
    .leftJoin('users', 'users.id', 'staff_id')
    .selectAll('chat_messages')
    .select(['users.name', 'users.login'])
    .where('chat_id', '=', id)
    .orderBy('chat_messages.id')
    .execute();
  return {
    ...presentChat(chat, messages.filter(({ author, is_read }) => author === 'guest' && !is_read).length),
    reachable: (chat.user_id !== null && chat.kiosk === null) || (await guestChannel(ctx, id)) !== null,
    messages: messages.map((message) => ({ ...presentMessage(message), staff: message.name || message.login })),
    quick_replies: ctx.hotel.chat.quickReplies.map((reply) => fillIn(reply[chat.language], ctx.hotel, chat.language)),
  };
}

/** A message that arrived after `lastId` was not on the screen, and stays unread. */
export async function markReadByStaff(tx: Tx, chatId: number, lastId: number): Promise<void> {
  const marked = await tx.db
    .updateTable('chat_messages')
    .set({ is_read: 1 })
    .where((row) => row.and({ chat_id: chatId, author: 'guest', is_read: 0 }))
    .where('id', '<=', lastId)
    .returning('id')
    .execute();
  if (marked.length === 0) return;
  const guest = await guestChannel(tx, chatId);
  tx.afterCommit(() => guest?.emit('chat_read', Math.max(...marked.map(({ id }) => id))));
  tellDesk(tx, chatId);
}
