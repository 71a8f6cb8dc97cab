import { sql } from 'kysely';
import type { Input, Output } from '@contract/api';
import type { ChatSummary, ChatThread } from '@contract/api/chat';
import { sum } from '@contract/money';
import { foldText } from '@contract/names';
import { normalizePhone } from '@contract/phone';
import { fillIn } from '@contract/placeholders';
import { orNone } from '../../platform/db/batches';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { contains } from '../../platform/db/contains';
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

export async function countUnread(ctx: Context): Promise<Output<'GET /desk/chat/unread'>> {
  const waiting = await ctx.db
    .selectFrom('chat_messages')
    .select(({ fn }) => ['chat_id as id', fn.max('chat_messages.id').as('last_id'), fn.countAll<number>().as('unread')])
    .where((row) => row.and({ is_read: 0, author: 'guest' }))
    .groupBy('chat_id')
    .orderBy('chat_id')
    .execute();
  return { chats: waiting.length, messages: sum(waiting.map(({ unread }) => unread)), waiting };
}

export async function listChats(
  ctx: Context,
  { closed = false, search = '', limit = PAGE }: Input<'GET /desk/chat/list'>,
): Promise<Output<'GET /desk/chat/list'>> {
  const words = (normalizePhone(search) ?? foldText(search)).split(' ').filter(Boolean);
  const latest = ctx.db
    .selectFrom('chats')
    .selectAll()
    .where('last_said_id', 'is not', null)
    .where(({ and }) => and(words.map((word) => contains(ctx, sql`folded_person`, word))))
    .orderBy('last_said_id', 'desc')
    .limit(limit + 1);
  const statuses: Chat['status'][] = words.length > 0 ? ['open', 'closed'] : [closed ? 'closed' : 'open'];
  const unread = new Map((await countUnread(ctx)).waiting.map((chat) => [chat.id, chat.unread]));
  const unreadIds = ctx.db
    .selectFrom('chat_messages')
    .select('chat_id')
    .where((row) => row.and({ is_read: 0, author: 'guest' }));
  // Two queries, since an index can give either part in order, and not the two together.
  const waiting = await latest
    .where('id', 'in', unreadIds)
    // The `|| ''` keeps the database off the status index, so that it starts from the few unread chats.
    .where(sql`status || ''`, 'in', statuses)
    .execute();
  const rest = await latest
    .where('id', 'not in', orNone(waiting.map(({ id }) => id)))
    .where('status', 'in', statuses)
    .execute();
  const chats = [...waiting, ...rest];
  const shown = chats.slice(0, limit);
  const said = await ctx.db
    .selectFrom('chat_messages')
    .select(['chat_id', 'text', 'file_name', 'author'])
    .where('id', 'in', orNone(shown.flatMap(({ last_said_id }) => last_said_id ?? [])))
    .execute();
  const lastOf = new Map(said.map((message) => [message.chat_id, message]));
  return {
    chats: shown.map((chat) => {
      const last = lastOf.get(chat.id);
      return {
        ...presentChat(chat, unread.get(chat.id) ?? 0),
        preview: Array.from(last?.text || (last?.file_name ?? ''))
          .slice(0, PREVIEW_LENGTH)
          .join(''),
        answered: last?.author === 'staff',
      };
    }),
    more: chats.length > limit,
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
