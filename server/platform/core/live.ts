import type { Server as SocketServer } from 'socket.io';
import { CHANGED_EVENT, type Change } from '@contract/protocol';

export type Audience = 'staff' | `user:${number}` | `visitor:${number}` | `device:${number}`;

export interface Live {
  io: SocketServer;
  /** Tells open clients to read something again. Inside a transaction, call it from `afterCommit`. */
  announce(audiences: readonly Audience[], change: Change): void;
}

export function liveOver(io: SocketServer): Live {
  return {
    io,
    announce(audiences, change) {
      // socket.io reads an empty list of rooms as everyone.
      if (audiences.length > 0) io.to([...audiences]).emit(CHANGED_EVENT, change);
    },
  };
}
