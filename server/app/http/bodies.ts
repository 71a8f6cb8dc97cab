import type { IncomingMessage } from 'node:http';
import { errorCodes, type FastifyInstance } from 'fastify';
import type { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { identify } from '../../services/identity/identify';
import { bytesInFlight, type Place, STALL_MS } from '../../services/limits/in-flight';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For a route that reads a file from the stream itself, where `bodyLimit` does not reach. */
    upload?: { maxBytes: number; keptIn: Place; tooLarge: () => Refusal };
  }
}

export const MAX_BODY_BYTES = 64 * 1024;
/**
 * The least that must arrive in each `STALL_MS`, about a kilobyte a second. A slower upload would tie up its share of
 * the budget for ten minutes.
 */
const MIN_PROGRESS_BYTES = 32 * 1024;

function cutOffIfStalled(request: IncomingMessage): void {
  const { socket } = request;
  if (request.complete || socket.destroyed) return;
  let seen = socket.bytesRead;
  const watch = setInterval(() => {
    if (request.complete || socket.destroyed) clearInterval(watch);
    else if (socket.bytesRead - seen < MIN_PROGRESS_BYTES) socket.destroy();
    seen = socket.bytesRead;
  }, STALL_MS).unref();
  request.once('close', () => clearInterval(watch));
}

/**
 * Checks each body's declared size, and reserves that much of the budget, before reading it. A body that declares no
 * size counts as the largest allowed.
 */
export function budgetBodies(app: FastifyInstance, ctx: Context): void {
  app.decorate('holdBytes', bytesInFlight(ctx));
  app.addHook('preParsing', async (request, reply) => {
    const { headers, routeOptions } = request;
    const { upload } = routeOptions.config;
    const maxBytes = upload?.maxBytes ?? routeOptions.bodyLimit;
    const bytes = headers['transfer-encoding'] ? maxBytes : Number(headers['content-length'] ?? 0);
    if (bytes === 0) return;
    if (bytes > maxBytes) throw upload?.tooLarge() ?? new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
    // Pages outside the API accept forms too, and have not identified their caller.
    request.caller ??= await identify(ctx, {}, request.ip);
    await app.holdBytes(reply, upload && bytes > MAX_BODY_BYTES ? upload.keptIn : 'memory', bytes);
    cutOffIfStalled(request.raw);
  });
  // The rest of a refused body is thrown away as it comes: a browser reads no reply until it has sent everything.
  app.addHook('onError', (request, _reply, _error, done) => {
    if (!request.raw.complete) cutOffIfStalled(request.raw.unpipe().resume());
    done();
  });
}
