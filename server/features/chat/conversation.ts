import { sql } from 'kysely';
import { DAY_MS, HOUR_MS } from '@contract/dates';
import { DEFAULT_LIMITS } from '@contract/default-limits';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { guestIdOf } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { toJson } from '../../platform/db/tables';
import { type Caller, originOf } from '../../platform/http/caller';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { bindingsOf, issueKey, liveKeys, noSuchChat, requireKey } from './keys';
import { guestChannel, revokeKeys, tellDesk } from './live';
import { operatorNotice } from './manager';
import { lockChat, post, postSending, type Sending, updateChat } from './messages';
import { attachAccount } from './person';
import type { Chat, ChatKey, Message } from './tables';

/** One address may write as much as this many chats, however many it has begun. */
const BUSY_CHATS_PER_ORIGIN = 5;
/** One address needs this many days to fill the hotel's storage for files. */
const DAYS_TO_FILL_STORAGE = 20;
const KILOBYTE = 1024;

const TOO_MANY_MESSAGES = {
  why: { ru: 'Слишком много сообщений', en: 'Too many messages' },
  instead: { ru: 'Если это срочно, позвоните в отель', en: 'If it is urgent, phone the hotel' },
};
const TOO_MANY_UPLOADS = {
  why: { ru: 'Слишком много файлов за сутки', en: 'Too many files in a day' },
  instead: { ru: 'Текст отправлять по-прежнему можно', en: 'You can still send text' },
};

export interface Outcome {
  messages: Message[];
  first: boolean;
}

/** A guest who signs in elsewhere finds their chat again. What is said at a kiosk never comes back, nor to one. */
export async function findAccountChat(ctx: Context, caller: Caller): Promise<number | undefined> {
  const userId = guestIdOf(caller.actor);
  if (userId === null || caller.atKiosk) return undefined;
  const chat = await ctx.db
    .selectFrom('chats')
    .select('id')
    .where('user_id', '=', userId)
    .where('kiosk', 'is', null)
    // A few taps on the robot before signing in must not hide a talk with reception.
    .orderBy(sql`case when status = 'robot' then 1 else 0 end`)
    .orderBy('updated_at', 'desc')
    .executeTakeFirst();
  return chat?.id;
}

/** `kiosk` is the name of the kiosk at which the chat begins, or null on the guest's own device. */
export function insertChat(tx: Tx, language: Language, kiosk: string | null): Promise<Chat> {
  return tx.db
    .insertInto('chats')
    .values({ status: 'robot', language, kiosk, robot: toJson({}), updated_at: tx.now() })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function createChat(tx: Tx, caller: Caller, language: Language): Promise<Chat> {
  const limit = limitOf(tx, tx.hotel.chat.newChatsPerHour, DEFAULT_LIMITS.newChatsPerHour);
  await spendAllowance(tx, `new-chat ${originOf(caller)}`, limit, HOUR_MS, { instead: TOO_MANY_MESSAGES.instead });
  const chat = await insertChat(tx, language, caller.atKiosk ? (caller.device?.name ?? '') : null);
  const userId = guestIdOf(caller.actor);
  if (userId !== null) await attachAccount(tx, chat, userId);
  return chat;
}

/** Locks a guest's chat. If they have signed in since it began, it joins their account. */
export async function openChat(tx: Tx, caller: Caller, token: string): Promise<{ chat: Chat; key: ChatKey }> {
  const key = await requireKey(tx, token);
  const chat = await lockChat(tx, key.chat_id);
  const userId = guestIdOf(caller.actor);
  if (userId !== null && chat.user_id === null) {
    await attachAccount(tx, chat, userId);
    const { session_id } = bindingsOf(caller);
    await tx.db.updateTable('chat_keys').set({ session_id }).where('id', '=', key.id).execute();
    tellDesk(tx, chat.id);
  }
  return { chat, key };
}

/** Opens a chat to write to it. */
export async function enterChat(tx: Tx, caller: Caller, token: string): Promise<{ chat: Chat; key: ChatKey }> {
  const opened = await openChat(tx, caller, token);
  const limit = limitOf(tx, tx.hotel.chat.messagesPerHour, DEFAULT_LIMITS.chatMessagesPerHour);
  await spendAllowance(tx, `chat-message ${opened.chat.id}`, limit, HOUR_MS, TOO_MANY_MESSAGES);
  await spendAllowance(
    tx,
    `chat-message ${originOf(caller)}`,
    limit * BUSY_CHATS_PER_ORIGIN,
    HOUR_MS,
    TOO_MANY_MESSAGES,
  );
  return opened;
}

export async function assertMayUpload(tx: Tx, caller: Caller, key: ChatKey, { files }: Sending): Promise<void> {
  if (files.length > 0 && (caller.atKiosk || key.at_kiosk)) {
    const text = {
      ru: 'С киоска нельзя отправлять файлы. Продолжите чат на телефоне',
      en: 'Files cannot be sent from a kiosk. Continue the chat on your phone',
    };
    throw new Refusal(403, 'no_files_at_kiosk', text, 'files');
  }
  if (files.length === 0) return;
  const { uploadsPerDay, storageMb, storagePerChatMb } = tx.hotel.chat;
  const spend = (what: string, limit: number, uses: number): Promise<void> =>
    spendAllowance(tx, `${what} ${originOf(caller)}`, limit, DAY_MS, { ...TOO_MANY_UPLOADS, uses });
  await spend('chat-upload', limitOf(tx, uploadsPerDay, DEFAULT_LIMITS.chatUploadsPerDay), files.length);
  const megabytes = limitOf(tx, undefined, Math.max(storagePerChatMb, storageMb / DAYS_TO_FILL_STORAGE));
  await spend('chat-kilobytes', megabytes * KILOBYTE, Math.ceil(sum(files.map(({ size }) => size)) / KILOBYTE));
}

/** Sends a guest's own words to reception. The first ones in a chat get the robot's notice. */
export async function sendToReception(tx: Tx, chat: Chat, sending: Sending): Promise<Outcome> {
  const messages = await postSending(tx, chat, { author: 'guest' }, sending);
  if (chat.noticed) return { messages, first: false };
  await updateChat(tx, chat, { noticed: 1 });
  const text = operatorNotice(tx, chat.language);
  const notice = await post(tx, chat, [{ author: 'robot', special: 'transfer', text }]);
  return { messages: [...messages, ...notice], first: true };
}

export async function markReadByGuest(tx: Tx, chatId: number): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable('chat_messages')
    .set({ is_read: 1 })
    .where((row) => row.and({ chat_id: chatId, author: 'staff', is_read: 0 }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;
  const guest = await guestChannel(tx, chatId);
  tx.afterCommit(() => guest?.emit('chat_cnt', 0));
  tellDesk(tx, chatId);
}

/** Gives the caller a key of their own in place of the one that showed the QR code. */
export async function moveKey(tx: Tx, caller: Caller, keyId: number): Promise<{ token: string; chat: Chat }> {
  const key = await liveKeys(tx).select('chat_id').where('id', '=', keyId).executeTakeFirst();
  if (!key) throw noSuchChat();
  const chat = await lockChat(tx, key.chat_id);
  await revokeKeys(tx, 'id', keyId);
  // A phone that is signed in to some account must not tie the chat to that sign-in.
  return { token: await issueKey(tx, chat.id, { ...caller, account: null }), chat };
}

export async function deleteChat(tx: Tx, chatId: number): Promise<void> {
  await tx.lock(`chat:${chatId}`);
  await revokeKeys(tx, 'chat_id', chatId);
  await tx.db.deleteFrom('chats').where('id', '=', chatId).execute();
  tellDesk(tx, chatId);
}
