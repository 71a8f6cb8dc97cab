import type pg from 'pg';
import type { Logger } from 'pino';
import type { Server as SocketServer } from 'socket.io';
import { DatabaseAway } from './failures';

/** Every running server has one connection of this name. */
export const LISTENER_NAME = 'foyer server';

const DEAF_LISTENER =
  'PostgreSQL notifications do not arrive, so several servers will miss each other’s changes. ' +
  'If DATABASE_URL names a pooler such as PgBouncer, set its pool_mode to session, or connect directly';

/** A pooler in transaction mode accepts `listen`, and then passes nothing on. */
async function hearsNotifications(listener: pg.Client, pool: pg.Pool): Promise<boolean> {
  let hasHeard = false;
  const hear = (): void => void (hasHeard = true);
  listener.on('notification', hear);
  await listener.query('listen foyer_probe');
  await pool.query('notify foyer_probe');
  // A waiting notification is sent as a statement ends, which may be just after its reply.
  await listener.query('select 1');
  await listener.query('unlisten foyer_probe');
  listener.off('notification', hear);
  return hasHeard;
}

/**
 * Carries socket messages between the processes on one PostgreSQL. Once listening, returns a function that stops it.
 */
export async function shareLiveMessages(io: SocketServer, pool: pg.Pool, log: Logger): Promise<() => Promise<void>> {
  const [{ Client }, { createAdapter }] = await Promise.all([import('pg'), import('@socket.io/postgres-adapter')]);
  let listener: pg.Client | undefined;
  let isStopped = false;

  // The adapter never returns a dead connection to its pool, so the listener is kept out of ours.
  async function listen(): Promise<pg.Client> {
    const client = new Client({ ...pool.options, application_name: LISTENER_NAME }).on('error', () => {});
    listener = client;
    await client.connect();
    if (!(await hearsNotifications(client, pool))) log.warn(DEAF_LISTENER);
    await client.query('listen "socket.io#/"');
    return Object.assign(client, { release: () => {} });
  }

  let first: pg.Client | undefined = await listen().catch((error: unknown) => Promise.reject(new DatabaseAway(error)));
  async function connect(): Promise<pg.Client> {
    const ready = first;
    first = undefined;
    if (ready) return ready;
    // The adapter reconnects after every failure, even once closed. A promise that never settles ends that loop.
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
