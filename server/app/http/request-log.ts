import type { FastifyInstance } from 'fastify';
import type { Context } from '../../platform/core/context';
import type { Caller } from '../../platform/http/caller';

/** One line for each call. It names the route's pattern, since a path or a query may hold a token. */
export function logRequests(app: FastifyInstance, { log, sandbox }: Context): void {
  // The demo runs in a terminal, which a line for every tap would flood.
  const level = sandbox ? 'debug' : 'info';
  if (!log.isLevelEnabled(level)) return;
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const route = request.routeOptions.url ?? null;
    const isRoutine = status < 400 && (route === '/api/health' || !request.url.startsWith('/api/'));
    // Finding the address behind a proxy takes time, and a call of the API has found it already.
    const address = (request.caller as Caller | undefined)?.address ?? request.ip;
    const line = { reqId: request.id, method: request.method, route, status, ms: Math.round(elapsedTime), address };
    log[isRoutine ? 'debug' : level](line, 'Request');
    done();
  });
}
