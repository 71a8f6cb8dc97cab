import type { FileHandle } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { MEGABYTE } from '@contract/chat';
import { sum } from '@contract/money';
import { notFound, Refusal } from '../../platform/base/refusal';
import { turns } from '../../platform/base/turns';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { scratchFile } from '../../platform/http/exchange';
import { STALL_MS } from '../../services/limits/in-flight';
import { LimitReached } from '../../services/limits/reached';

export interface Upload {
  name: string;
  type: string;
  size: number;
  /** The bytes wait on the disk, and are in memory only while they are stored. */
  read: () => Promise<Buffer>;
}

const MAX_NAME_LENGTH = 120;
const noSuchFile = (): Refusal => notFound({ ru: 'Такого файла нет', en: 'There is no such file' });
const OPAQUE = 'application/octet-stream';
// The first bytes, in hex, of the pictures that cannot hold a script. SVG can, so it is a plain file.
const PICTURES: Record<string, RegExp> = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250/,
};

export async function uploadOf(sentName: string, file: FileHandle): Promise<Upload> {
  const { size } = await file.stat();
  const readFirst = async (length: number): Promise<Buffer> => {
    // The file is closed when its sender hangs up.
    if (file.fd === -1) throw new Error('aborted');
    return (await file.read(Buffer.alloc(length), 0, length, 0)).buffer;
  };
  const head = (await readFirst(Math.min(size, 12))).toString('hex');
  // Format characters include the ones that reverse text, and so disguise an extension.
  const letters = Array.from(sentName.replace(/[\p{Cc}\p{Cf}\p{Cs}/\\]/gu, '').trim());
  return {
    name: letters.slice(-MAX_NAME_LENGTH).join('') || 'file',
    type: Object.keys(PICTURES).find((type) => PICTURES[type]?.test(head)) ?? OPAQUE,
    size,
    read: () => readFirst(size),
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
  const wanted = sum(files.map(({ size }) => size));
  await tx.lock('chat-storage');
  if ((await storedBytes(tx, chatId)) + wanted > storagePerChatMb * MEGABYTE) {
    const text = {
      ru: `В один чат помещается не больше ${storagePerChatMb} МБ файлов. Текст отправлять по-прежнему можно`,
      en: `One chat holds at most ${storagePerChatMb} MB of files. You can still send text`,
    };
    throw new Refusal(413, 'chat_full', text, 'files');
  }
  if ((await storedBytes(tx)) + wanted > storageMb * MEGABYTE) {
    const text = {
      ru: 'Место для файлов закончилось. Текст отправлять по-прежнему можно',
      en: 'There is no room for more files. You can still send text',
    };
    throw new LimitReached({ name: 'chat-storage' }, new Refusal(413, 'storage_full', text, 'files'));
  }
}

const SENT_FROM_MEMORY_BYTES = 64 * 1024;
const oneInMemory = turns(1);

/** A large file leaves from the disk, so that a reader who takes their time holds no memory. */
async function contentOf(
  ctx: Context,
  reply: FastifyReply,
  messageId: number,
  size: number,
): Promise<Buffer | Readable> {
  const load = async (): Promise<Buffer> => {
    const row = await ctx.db
      .selectFrom('chat_files')
      .select('content')
      .where('message_id', '=', messageId)
      .executeTakeFirst();
    if (!row) throw noSuchFile();
    return row.content;
  };
  if (size <= SENT_FROM_MEMORY_BYTES) return load();
  await reply.server.holdBytes(reply, 'disk', size);
  const file = await oneInMemory(async () => {
    const copy = await scratchFile(ctx.dataDir, reply);
    const content = await load();
    if (copy.fd === -1) throw new Error('aborted');
    await copy.writeFile(content);
    return copy;
  });
  reply.header('content-length', size).raw.setTimeout(STALL_MS, () => reply.raw.destroy());
  return file.createReadStream({ start: 0 });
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
    .select(['file_name', 'file_type', 'file_size'])
    .where((row) => row.and({ id: messageId, ...(chatId !== null && { chat_id: chatId }) }))
    .executeTakeFirst();
  if (!file?.file_size) throw noSuchFile();
  const content = await contentOf(ctx, reply, messageId, file.file_size);
  const name = encodeURIComponent(file.file_name ?? '').replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return reply
    .type(file.file_type ?? OPAQUE)
    .header('content-disposition', `attachment; filename*=UTF-8''${name}`)
    .header('content-security-policy', "default-src 'none'; sandbox")
    .send(content);
}
