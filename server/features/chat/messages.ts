import type { Updateable } from 'kysely';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { flag, type Tables, toJson } from '../../platform/db/tables';
import { assertRoomFor, type Upload } from './files';
import { noSuchChat } from './keys';
import { guestChannel, tellDesk } from './live';
import { presentMessage } from './present';
import type { Chat, Message, OfferedAnswer } from './tables';

export interface Draft {
  author: Message['author'];
  text: string;
  answers?: OfferedAnswer[];
  special?: 'transfer';
  file?: Upload;
  staffId?: number;
  clientId?: string;
}

/** What a person sends. */
export interface Sending {
  text: string;
  files: Upload[];
  clientId: string | undefined;
}

export async function loadChat(ctx: Context, id: number): Promise<Chat> {
  const chat = await ctx.db.selectFrom('chats').selectAll().where('id', '=', id).executeTakeFirst();
  if (!chat) throw noSuchChat();
  return chat;
}

/** Every write to a chat goes through this lock, so its messages are committed in the order of their ids. */
export async function lockChat(tx: Tx, id: number): Promise<Chat> {
  await tx.lock(`chat:${id}`);
  return loadChat(tx, id);
}

/** Changes the row and the loaded chat alike. */
export async function updateChat(tx: Tx, chat: Chat, changes: Updateable<Tables['chats']>): Promise<void> {
  await tx.db.updateTable('chats').set(changes).where('id', '=', chat.id).execute();
  Object.assign(chat, changes);
}

export function listMessages(ctx: Context, chatId: number): Promise<Message[]> {
  return ctx.db.selectFrom('chat_messages').selectAll().where('chat_id', '=', chatId).orderBy('id').execute();
}

export async function unreadByGuest(ctx: Context, chatId: number): Promise<number> {
  const { count } = await ctx.db
    .selectFrom('chat_messages')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('chat_id', '=', chatId)
    .where('author', '=', 'staff')
    .where('is_read', '=', 0)
    .executeTakeFirstOrThrow();
  return count;
}

async function insertMessage(tx: Tx, chatId: number, draft: Draft): Promise<Message> {
  const { author, file } = draft;
  const message = await tx.db
    .insertInto('chat_messages')
    .values({
      chat_id: chatId,
      author,
      staff_id: draft.staffId,
      text: draft.text,
      answers: toJson(draft.answers ?? []),
      special: draft.special,
      file_name: file?.name,
      file_type: file?.type,
      file_size: file?.size,
      client_id: draft.clientId,
      // The robot speaks only to a guest who is looking, and reads at once.
      is_read: flag(author === 'robot' || author === 'choice'),
      created_at: tx.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (file)
    await tx.db
      .insertInto('chat_files')
      .values({ message_id: message.id, content: await file.read() })
      .execute();
  return message;
}

/** Adds messages to a locked chat, and sends them to both sides once they are committed. */
export async function post(tx: Tx, chat: Chat, drafts: readonly Draft[]): Promise<Message[]> {
  const messages: Message[] = [];
  for (const draft of drafts) messages.push(await insertMessage(tx, chat.id, draft));
  const needsReception = drafts.some(({ author }) => author === 'guest');
  const said = messages.findLast(({ author }) => author === 'guest' || author === 'staff');
  await updateChat(tx, chat, {
    updated_at: tx.now(),
    ...(said && { last_said_id: said.id }),
    ...(needsReception && { status: 'open' }),
  });
  const [guest, unread] = [await guestChannel(tx, chat.id), await unreadByGuest(tx, chat.id)];
  tx.afterCommit(() => {
    for (const message of messages) guest?.emit('chat_message', presentMessage(message));
    if (drafts.some(({ author }) => author === 'staff')) guest?.emit('chat_cnt', unread);
  });
  if (chat.status !== 'robot') tellDesk(tx, chat.id);
  return messages;
}

/** Posts what a person sent, one message a file with the text under the last. A repeat returns what the first added. */
export async function postSending(
  tx: Tx,
  chat: Chat,
  from: Pick<Draft, 'author' | 'staffId'>,
  { text, files, clientId }: Sending,
): Promise<Message[]> {
  if (text === '' && files.length === 0) {
    const problem = { ru: 'Напишите сообщение или прикрепите файл', en: 'Write a message or attach a file' };
    throw new Refusal(400, 'empty_message', problem, 'message');
  }
  if (clientId) {
    const earlier = await tx.db
      .selectFrom('chat_messages')
      .selectAll()
      .where((row) => row.and({ chat_id: chat.id, author: from.author, client_id: clientId }))
      .orderBy('id')
      .execute();
    if (earlier.length > 0) return earlier;
  }
  await assertRoomFor(tx, chat.id, files);
  const drafts = files.slice(0, -1).map((file) => ({ ...from, clientId, text: '', file }));
  return post(tx, chat, [...drafts, { ...from, clientId, text, file: files.at(-1) }]);
}
