import type { FastifyInstance } from 'fastify';
import { LIVE_PATH } from '@contract/live';
import type { Context } from '../../platform/core/context';
import { audiencesOf } from '../../platform/core/live';
import { identify } from '../../services/identity/identify';

const MAX_MESSAGE_BYTES = 16 * 1024;

/** A socket presents the same tokens as a request, in its handshake's `auth`, and hears only its own audiences. */
export function serveSockets(app: FastifyInstance, ctx: Context): void {
  const { io } = ctx.live;
  io.attach(app.server, { path: LIVE_PATH, cors: { origin: '*' }, maxHttpBufferSize: MAX_MESSAGE_BYTES });
  io.use((socket, next) => {
    identify(ctx, socket.handshake.auth, socket.handshake.address)
      .then((caller) => socket.join(audiencesOf(caller)))
      .then(() => next(), next);
  });
  for (const module of ctx.modules) module.sockets?.(io, ctx);
  // Closing the transport, rather than the socket, lets clients reconnect to the next process by themselves.
  app.addHook('preClose', (done) => {
    io.engine.close();
    done();
  });
}
