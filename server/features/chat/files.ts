import type { FastifyReply } from 'fastify';
import { MEGABYTE } from '@contract/chat';
import { sum } from '@contract/money';
import { notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

export interface Upload {
  name: string;
  type: string;
  content: Buffer;
}

const MAX_NAME_LENGTH = 120;
const OPAQUE = 'application/octet-stream';
// The first bytes, in hex, of the pictures that cannot hold a script. SVG can, so it is a plain file.
const PICTURES: Record<string, RegExp> = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250/,
};

export function uploadOf(sentName: string, content: Buffer): Upload {
  const head = content.subarray(0, 12).toString('hex');
  // Format characters include the ones that reverse text, and so disguise an extension.
  const letters = Array.from(sentName.replace(/[\p{Cc}\p{Cf}\p{Cs}/\\]/gu, '').trim());
  return {
    name: letters.slice(-MAX_NAME_LENGTH).join('') || 'file',
    type: Object.keys(PICTURES).find((type) => PICTURES[type]?.test(head)) ?? OPAQUE,
    content,
  };
}

async function storedBytes(ctx: Context, chatId?: number): Promise<number> {
  const { bytes } = await ctx.db
    .selectFrom('chat_messages')
    .select(({ fn }) => fn.sum<number | null>('file_size').as('bytes'))
    .where('file_size', '>', 0)
    .$if(chatId !== undefined, (query) => query.where('chat_id', '=', chatId ?? 0))
    .executeTakeFirstOrThrow();
  return bytes ?? 0;
}

export async function assertRoomFor(tx: Tx, chatId: number, files: readonly Upload[]): Promise<void> {
  if (files.length === 0) return;
  const { storageMb, storagePerChatMb } = tx.hotel.chat;
  const wanted = sum(files.map(({ content }) => content.length));
  await tx.lock('chat-storage');
  if ((await storedBytes(tx, chatId)) + wanted > storagePerChatMb * MEGABYTE) {
    const text = {
      ru: `В один чат помещается не больше ${storagePerChatMb} МБ файлов. Текст отправлять по-прежнему можно`,
      en: `One chat holds at most ${storagePerChatMb} MB of files. You can still send text`,
    };
    throw new Refusal(413, 'chat_full', text, 'files');
  }
  if ((await storedBytes(tx)) + wanted > storageMb * MEGABYTE) {
    tx.log.warn('Chat files fill chat.storageMb: raise it, or delete old chats');
    const text = {
      ru: 'Место для файлов закончилось. Текст отправлять по-прежнему можно',
      en: 'There is no room for more files. You can still send text',
    };
    throw new Refusal(413, 'storage_full', text, 'files');
  }
}

/** Sends a message's file as a download that no browser runs. A null chat is for staff, who may open any. */
export async function sendFile(
  ctx: Context,
  reply: FastifyReply,
  messageId: number,
  chatId: number | null,
): Promise<FastifyReply> {
  const file = await ctx.db
    .selectFrom('chat_messages')
    .innerJoin('chat_files', 'message_id', 'id')
    .select(['file_name', 'file_type', 'content'])
    .where((row) => row.and({ id: messageId, ...(chatId !== null && { chat_id: chatId }) }))
    .executeTakeFirst();
  if (!file) throw notFound({ ru: 'Такого файла нет', en: 'There is no such file' });
  const name = encodeURIComponent(file.file_name ?? '').replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return reply
    .type(file.file_type ?? OPAQUE)
    .header('content-disposition', `attachment; filename*=UTF-8''${name}`)
    .header('content-security-policy', "default-src 'none'; sandbox")
    .send(file.content);
}
