import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyReply } from 'fastify';

/** Resolves when the reply has been sent, or the client has disconnected. */
export function whenOver({ raw, request }: FastifyReply): Promise<void> {
  const { socket } = request.raw;
  if (raw.writableFinished || socket.destroyed) return Promise.resolve();
  return new Promise((resolve) => {
    const end = (): void => {
      socket.off('close', end);
      resolve();
    };
    raw.once('close', end);
    // A reply that is queued behind another on its connection gets no `close` event of its own.
    socket.once('close', end);
  });
}

/** A temporary file, closed with the reply. It is unlinked at once, so even a killed process leaves nothing behind. */
export async function scratchFile(folder: string, reply: FastifyReply): Promise<FileHandle> {
  const path = join(folder, `scratch-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await rm(path).finally(() => {
    whenOver(reply)
      .then(() => file.close())
      .catch((error: unknown) => reply.log.warn({ err: error }, 'A scratch file could not be closed'));
  });
  return file;
}
