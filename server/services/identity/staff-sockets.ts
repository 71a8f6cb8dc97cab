import type { Socket } from 'socket.io';
import type { Context } from '../../platform/core/context';
import type { Caller } from '../../platform/http/caller';

const sessionIds = new WeakMap<Socket, number>();

export function watchSession(socket: Socket, { actor, account }: Caller): void {
  if (actor.kind === 'staff' && account) sessionIds.set(socket, account.sessionId);
}

/** Each process looks for itself, since the command line ends sessions in the database and can tell no server. */
export async function closeEndedSockets({ db, live, now }: Context): Promise<void> {
  const watched = [...live.io.sockets.sockets.values()].flatMap((socket) => {
    const id = sessionIds.get(socket);
    return id === undefined ? [] : [{ socket, id }];
  });
  if (watched.length === 0) return;
  const standing = await db
    .selectFrom('sessions')
    .select('id')
    .where('id', 'in', [...new Set(watched.map(({ id }) => id))])
    .where('expires_at', '>', now())
    .execute();
  const standingIds = new Set(standing.map(({ id }) => id));
  for (const { socket, id } of watched) if (!standingIds.has(id)) socket.disconnect(true);
}
