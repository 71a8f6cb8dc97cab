import { setMaxListeners } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { SECOND_MS } from '@contract/dates';
import { offerLink } from '../features/first-run/link';
import { CLOCK } from '../platform/base/actor';
import { Background } from '../platform/core/background';
import type { Context } from '../platform/core/context';
import { transact } from '../platform/core/transaction';
import { explainFailure } from '../platform/db/failures';
import { shareLiveMessages } from '../platform/db/live-channel';
import { followFile } from '../services/settings/follow-file';
import { catchUp } from '../services/settings/in-force';
import { spreadSettings } from '../services/settings/store';
import { assertBookedCategoriesExist, overbookedNights } from './hotel-edits';
import { reachableAddresses } from './http/addresses';
import { buildApp, type DeclaredRoute } from './http/app';
import { type ContextOptions, openContext } from './open-context';

export interface ServerOptions extends ContextOptions {
  host: string;
  port: number;
  /** Leaves the outbox and the jobs to whoever calls `background.drain()`. */
  manualBackground?: boolean;
}

export interface RunningServer {
  url: string;
  ctx: Context;

  routes: DeclaredRoute[];
  background: Background;
  /** Lines for whoever started the server. */
  notices: string[];
  /** Finishes the requests and tasks in flight first. */
  stop: () => Promise<void>;
}

const SHUTDOWN_GRACE_MS = 25 * SECOND_MS;
const IDLE_SWEEP_MS = 50;

function watchSockets({ server }: FastifyInstance): Set<Socket> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  return sockets;
}

/** Node closes only the connections that are idle when it stops listening, and would keep the others alive. */
async function closeWhenAnswered(app: FastifyInstance, sockets: Set<Socket>): Promise<void> {
  const sweep = setInterval(() => {
    app.server.closeIdleConnections();
    // A browser opens connections ahead of need, and Node does not count those as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }, IDLE_SWEEP_MS);
  const deadline = setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await app.close().finally(() => {
    clearInterval(sweep);
    clearTimeout(deadline);
  });
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  let url = '';
  const { ctx, store, file } = await openContext({ ...options, isServer: true, ownUrl: () => url });
  const background = new Background(ctx);
  ctx.wakeOutbox = () => background.wake();
  const stopping = new AbortController();
  ctx.stopping = stopping.signal;
  // Every download in flight listens to this signal, so many listeners are not a leak.
  setMaxListeners(0, stopping.signal);
  let stopSharing: (() => Promise<void>) | undefined;
  const release = async (): Promise<void> => {
    await stopSharing?.();
    await store.db.destroy();
  };
  try {
    if (store.pool) stopSharing = await shareLiveMessages(ctx.live.io, store.pool, ctx.log);
    // A start with the wrong hotel file stops before anything is taken from that file.
    await assertBookedCategoriesExist(ctx);
    const isChanged = file && (await transact(ctx, CLOCK, (tx) => followFile(tx, file)));
    await catchUp(ctx);
    const notices: string[] = [];
    for (const module of ctx.modules) notices.push(...((await module.prepare?.(ctx)) ?? []));
    notices.push(...(await overbookedNights(ctx)));
    const { app, routes } = await buildApp(ctx);
    const sockets = watchSockets(app);
    url = await app.listen({ host: options.host, port: options.port });
    if (isChanged) await spreadSettings(ctx);
    // A new hotel prints only its set-up link. Notices about missing providers would bury it, and the guide lists them
    // anyway.
    const lines =
      ctx.hotelRevision > 0 ? notices : await offerLink(ctx, reachableAddresses(app.server.address() as AddressInfo));
    if (!options.manualBackground) background.start();
    const stop = async (): Promise<void> => {
      stopping.abort();
      await closeWhenAnswered(app, sockets);
      await background.stop();
      await release();
    };
    return { url, ctx, routes, background, notices: lines, stop };
  } catch (error) {
    await release();
    throw explainFailure(error);
  }
}
