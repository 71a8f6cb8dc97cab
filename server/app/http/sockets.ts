import type { FastifyInstance } from 'fastify';
import type { Namespace, Socket } from 'socket.io';
import { LIVE_PATH, TOO_MANY_SOCKETS } from '@contract/live';
import { HEADERS } from '@contract/protocol';
import type { Context } from '../../platform/core/context';
import { audiencesOf } from '../../platform/core/live';
import { identify } from '../../services/identity/identify';
import { watchSession } from '../../services/identity/staff-sockets';
import { socketLimiter } from './socket-limit';

const MAX_MESSAGE_BYTES = 16 * 1024;

/** A socket presents the same tokens as a request, in its handshake's `auth`, and hears only its own audiences. */
export function serveSockets(app: FastifyInstance, ctx: Context): void {
  const { io } = ctx.live;
  io.attach(app.server, { path: LIVE_PATH, cors: { origin: '*' }, maxHttpBufferSize: MAX_MESSAGE_BYTES });
  const limiter = socketLimiter(ctx);

  async function greet(socket: Socket): Promise<void> {
    const { conn, handshake, request, nsp } = socket;
    if (!limiter.countHandshake(conn)) throw new Error(TOO_MANY_SOCKETS);
    // A kiosk's page never holds the device token: the app adds it as a header.
    const tokens = { [HEADERS.device]: handshake.headers[HEADERS.device], ...handshake.auth };
    const caller = await identify(ctx, tokens, limiter.addressOf(request));
    if (!limiter.admit(conn, caller)) throw new Error(TOO_MANY_SOCKETS);
    if (nsp !== io.sockets) return;
    watchSession(socket, caller);
    await socket.join(audiencesOf(caller));
  }

  const guard = (namespace: Namespace): void =>
    void namespace.use((socket, next) => void greet(socket).then(() => next(), next));
  guard(io.sockets);
  io.on('new_namespace', guard);
  for (const module of ctx.modules) module.sockets?.(io, ctx);
  // Closing the transport, rather than the socket, lets clients reconnect to the next process by themselves.
  app.addHook('preClose', (done) => {
    io.engine.close();
    done();
  });
}
