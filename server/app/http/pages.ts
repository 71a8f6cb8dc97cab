import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { contentSecurityPolicy } from '@contract/csp';
import { chatOrigins } from '../../hotel/settings/chat';
import { packagePath } from '../../platform/base/package-root';
import type { Context } from '../../platform/core/context';
import { noSuchRoute } from '../../platform/http/errors';

/** Serves the renderer to browsers. */
export async function servePages(app: FastifyInstance, ctx: Context): Promise<void> {
  const renderer = packagePath('out', 'renderer');
  await app.register(fastifyStatic, {
    root: join(renderer, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
    preCompressed: true,
    suppressWarning: true,
  });
  app.setNotFoundHandler((request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|media)(\/|\?|$)/.test(request.url);
    if (!isPage || !existsSync(join(renderer, 'index.html'))) throw noSuchRoute();
    return reply
      .header('content-security-policy', contentSecurityPolicy(chatOrigins(ctx.hotel)))
      .header('cache-control', 'no-store')
      .sendFile('index.html', renderer, { cacheControl: false });
  });
}
