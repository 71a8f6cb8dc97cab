import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { MINUTE_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import type { Context } from '../../platform/core/context';
import { type Access, assertAccess } from '../../platform/http/access';
import { apiOn } from '../../platform/http/api';
import { sendError } from '../../platform/http/errors';
import { checkRequests } from '../../platform/http/validation';
import { identify } from '../../services/identity/identify';
import { LimitReached, noteLimit } from '../../services/limits/reached';
import { budgetBodies, MAX_BODY_BYTES } from './bodies';
import { servePages } from './pages';
import { trustedProxies } from './proxies';
import { requestLimiter } from './request-limit';
import { logRequests } from './request-log';
import { addSecurityHeaders } from './security-headers';
import { serveSockets } from './sockets';

/** Long enough for a 20 MB chat file over a poor mobile connection. */
const MAX_UPLOAD_MS = 10 * MINUTE_MS;

export interface DeclaredRoute {
  method: string;
  url: string;
  access: Access | undefined;
  /** The schema of its body or its query. */
  input: unknown;
}

export async function buildApp(ctx: Context): Promise<{ app: FastifyInstance; routes: DeclaredRoute[] }> {
  const app = fastify({
    loggerInstance: ctx.log as FastifyBaseLogger,
    // Fastify's own request lines carry the query string, and with it tokens.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: MAX_UPLOAD_MS,
    trustProxy: trustedProxies(ctx.env),
    // A request that arrives on an open connection during shutdown is served like the others in flight.
    return503OnClosing: false,
    exposeHeadRoutes: false,
    frameworkErrors: sendError,
  });
  const routes: DeclaredRoute[] = [];
  app.addHook('onRoute', ({ method, url, config, schema }) => {
    if (url.startsWith('/api/'))
      routes.push(
        ...[method]
          .flat()
          .map((one) => ({ method: one, url, access: config?.access, input: schema?.body ?? schema?.querystring })),
      );
  });

  // No cookie authorises a call, so any origin may make one: it gets only what its own tokens open.
  await app.register(cors, {
    origin: '*',
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    allowedHeaders: ['content-type', ...Object.values(HEADERS)],
    maxAge: 7200,
  });
  await addSecurityHeaders(app);
  await app.register(swagger, { openapi: { openapi: '3.1.0', info: { title: 'Foyer', version: '1' } } });

  app.setErrorHandler(sendError);
  app.addHook('onError', async (_request, _reply, error) => {
    if (error instanceof LimitReached) await noteLimit(ctx, error.limit);
  });
  checkRequests(app);
  logRequests(app, ctx);
  const countRequest = requestLimiter(ctx);
  app.decorateRequest('caller');
  app.addHook('onRequest', async (request, reply) => {
    const { url, config } = request.routeOptions;
    if (!url?.startsWith('/api/')) return;
    reply.header('cache-control', 'no-store');
    request.caller = await identify(ctx, request.headers, request.ip);
    if (url !== '/api/health') await countRequest(request.caller);
    assertAccess(config.access, request.caller);
  });
  budgetBodies(app, ctx);

  app.get('/api/openapi.json', { config: { access: 'public' } }, () => app.swagger());
  const api = apiOn(app);
  for (const module of ctx.modules) await module.routes?.(api, ctx);
  await servePages(app, ctx);
  serveSockets(app, ctx);
  return { app, routes };
}
