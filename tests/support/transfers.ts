import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { ErrorBody } from '@contract/protocol';

export const MULTIPART = { 'content-type': 'multipart/form-data; boundary=edge' };

/** The beginning of a multipart form, up to the first bytes of its file. */
export function formUpToFile(fields: Record<string, string> = {}) {
  const part = (disposition: string) => `--edge\r\ncontent-disposition: form-data; ${disposition}\r\n\r\n`;
  const before = Object.entries(fields).map(([name, value]) => `${part(`name="${name}"`)}${value}\r\n`);
  return `${before.join('')}${part('name="files"; filename="scan.pdf"')}${'x'.repeat(100)}`;
}

/** A POST that promises `bytes`, or names no length if that is null, and sends only `start`. The caller ends it. */
export function unfinishedPost(
  server: { url: string },
  path: string,
  bytes: number | null,
  headers: Record<string, string>,
  start = ' ',
) {
  const sent = request(`${server.url}/api${path}`, {
    method: 'POST',
    agent: false,
    headers: {
      'accept-language': 'en',
      connection: 'keep-alive',
      ...(bytes && { 'content-length': bytes }),
      ...headers,
    },
  });
  sent.on('error', () => {}).write(start);
  const closed = new Promise<void>((resolve) => sent.once('close', resolve));
  /** Null if the connection ends without one. */
  const reply = once(sent, 'response').then(
    async ([response]: IncomingMessage[]) => ({
      status: response!.statusCode,
      ...((await json(response!)) as { error?: ErrorBody }).error,
    }),
    () => null,
  );
  return { sent, reply, closed };
}
