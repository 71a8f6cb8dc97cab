import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Server as SocketServer } from 'socket.io';
import { DatabaseAway } from './failures';

/** Every running server has one connection of this name. */
export const LISTENER_NAME = 'foyer server';

/** Carries socket messages between the processes on one PostgreSQL. Resolves, once it listens, to what stops it. */
export async function shareLiveMessages(io: SocketServer, pool: pg.Pool, log: Logger): Promise<() => Promise<void>> {
  let listener: pg.Client | undefined;
  let isStopped = false;

  // The adapter never returns a dead connection to its pool, so the listener is kept out of ours.
  async function listen(): Promise<pg.Client> {
    const client = new pg.Client({ ...pool.options, application_name: LISTENER_NAME }).on('error', () => {});
    listener = client;
    await client.connect();
    await client.query('listen "socket.io#/"');
    return Object.assign(client, { release: () => {} });
  }

  let first: pg.Client | undefined = await listen().catch((error: unknown) => Promise.reject(new DatabaseAway(error)));
  async function connect(): Promise<pg.Client> {
    const ready = first;
    first = undefined;
    if (ready) return ready;
    // The adapter would retry a rejection for ever.
    if (isStopped) return new Promise(() => {});
    const client = await listen();
    // Messages were missed meanwhile. A client whose transport closes comes back and reads everything again.
    for (const { sockets } of io._nsps.values()) sockets.forEach((socket) => socket.conn.close());
    return client;
  }

  const errorHandler = (error: Error): void => {
    if (!isStopped) log.warn({ err: error }, 'A live message did not reach the other processes');
  };
  io.adapter(createAdapter({ connect, query: pool.query.bind(pool) } as unknown as pg.Pool, { errorHandler }));
  return async () => {
    isStopped = true;
    for (const { adapter } of io._nsps.values()) await adapter.close();
    await listener?.end();
  };
}
