import { Background } from './core/background';
import type { Context } from './core/context';
import { buildApp, type DeclaredRoute } from './http/app';
import { openContext, type ContextOptions } from './open-context';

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

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  let url = '';
  const { ctx, store } = await openContext({ ...options, ownUrl: () => url });
  const background = new Background(ctx);
  ctx.wakeOutbox = () => background.wake();
  try {
    const notices: string[] = [];
    for (const topic of ctx.topics) notices.push(...((await topic.prepare?.(ctx)) ?? []));
    const { app, routes } = await buildApp(ctx);
    url = await app.listen({ host: options.host, port: options.port });
    if (!options.manualBackground) background.start();
    const stop = async (): Promise<void> => {
      await app.close();
      await background.stop();
      await store.db.destroy();
    };
    return { url, ctx, routes, background, notices, stop };
  } catch (error) {
    await store.db.destroy();
    throw error;
  }
}
