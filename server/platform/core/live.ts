import type { Server as SocketServer } from 'socket.io';
import { type Announcement, ANNOUNCEMENT_EVENT } from '@contract/live';
import type { Caller } from '../http/caller';

export type Audience = 'staff' | `user:${number}` | `visitor:${number}` | `device:${number}`;

export interface Live {
  io: SocketServer;
  /** Tells open clients to read something again. Inside a transaction, call it from `afterCommit`. */
  announce(audiences: readonly Audience[], announcement: Announcement): void;
}

export function liveOver(io: SocketServer): Live {
  return {
    io,
    announce(audiences, announcement) {
      // socket.io reads an empty list of rooms as everyone.
      if (audiences.length > 0) io.to([...audiences]).emit(ANNOUNCEMENT_EVENT, announcement);
    },
  };
}

export function audiencesOf({ actor, visitorId, device }: Caller): Audience[] {
  const audiences: Audience[] = [];
  if (actor.kind === 'staff') audiences.push('staff');
  if (actor.accountId !== null) audiences.push(`user:${actor.accountId}`);
  if (visitorId !== null) audiences.push(`visitor:${visitorId}`);
  if (device) audiences.push(`device:${device.id}`);
  return audiences;
}
