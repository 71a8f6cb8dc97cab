import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { MAX_PICTURE_BYTES } from '@contract/pictures';
import type { Context } from '../../platform/core/context';
import { apiOn } from '../../platform/http/api';
import { keepUpload } from '../../services/settings/files';
import { cleanUpload, inTurn } from './convert';
import { tooHeavy } from './refusals';

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    length += chunk.length;
    // Leaving the loop would close the connection, and the refusal would never arrive.
    if (length <= MAX_PICTURE_BYTES) chunks.push(chunk);
  }
  if (length > MAX_PICTURE_BYTES) throw tooHeavy();
  return Buffer.concat(chunks);
}

export function serveUploads(scope: FastifyInstance, ctx: Context): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _body, leaveUnread) => leaveUnread(null));
  apiOn(scope).serve(
    'POST /desk/pictures',
    'settings',
    async ({ request }) => {
      const upload = await readBody(request.raw);
      const { bytes, extension } = await inTurn(() => cleanUpload(upload));
      return { path: await keepUpload(ctx, bytes, extension) };
    },
    { config: { upload: { maxBytes: MAX_PICTURE_BYTES, keptIn: 'memory', tooLarge: tooHeavy } } },
  );
}
