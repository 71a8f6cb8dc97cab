import { extname } from 'node:path';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { comesInWidths, PICTURE_WIDTHS } from '@contract/pictures';
import type { Context } from '../../platform/core/context';
import { noSuchRoute } from '../../platform/http/errors';
import { hashOfFile, uploadedHash } from '../../services/settings/files';
import { UNASKED } from './convert';
import { sizeOf } from './sizes';
import { type Source, sourceAt } from './sources';

const DRAWING = 'image/svg+xml';
// The hotel's folder may also hold its settings and its database, so only pictures leave it.
const TYPES = new Map([
  ['.svg', DRAWING],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.webp', 'image/webp'],
  ['.avif', 'image/avif'],
  ['.gif', 'image/gif'],
]);
const FOR_GOOD = 'public, max-age=31536000, immutable';
const FOR_A_MINUTE = 'public, max-age=60';
/** An SVG that is opened as a page runs no script and loads nothing. */
const INERT = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; sandbox";

/** Only a few widths are ever made, whatever is asked for. */
function widthFor(asked: number): number {
  return asked > 0 ? (PICTURE_WIDTHS.find((width) => width >= asked) ?? Math.max(...PICTURE_WIDTHS)) : UNASKED;
}

async function contentOf(
  ctx: Context,
  source: Source,
  width: number,
): Promise<{ type?: string; bytes: Buffer | Readable }> {
  const size = comesInWidths(source.path) ? await sizeOf(ctx, source, width) : null;
  if (size) return size;
  if (!source.unchanged) throw noSuchRoute();
  return { bytes: await source.unchanged() };
}

/** Serves the hotel's pictures to everyone. */
export function serveMedia(app: FastifyInstance, ctx: Context): void {
  app.get<{ Params: { '*': string }; Querystring: { w?: string } }>(
    '/media/*',
    { exposeHeadRoute: true, schema: { hide: true } },
    async ({ params: { '*': path }, query, headers }, reply) => {
      const namedType = TYPES.get(extname(path).toLowerCase());
      const source = namedType ? await sourceAt(ctx, path) : undefined;
      if (!source) throw noSuchRoute();
      const width = widthFor(Number(query.w));
      const caching = {
        etag: `W/"${hashOfFile(Buffer.from(`${source.key} ${width}`))}"`,
        'cache-control': source.hash === uploadedHash(path) ? FOR_GOOD : FOR_A_MINUTE,
        'content-security-policy': INERT,
        ...(namedType === DRAWING && { vary: 'accept-encoding' }),
      };
      if (headers['if-none-match']?.includes(caching.etag)) return reply.status(304).headers(caching).send();
      if (namedType === DRAWING && headers['accept-encoding']?.includes('gzip')) {
        const packed = await promisify(gzip)(await source.read());
        return reply.headers({ ...caching, 'content-type': DRAWING, 'content-encoding': 'gzip' }).send(packed);
      }
      const { type = namedType, bytes } = await contentOf(ctx, source, width);
      return reply.headers({ ...caching, 'content-type': type }).send(bytes);
    },
  );
}
