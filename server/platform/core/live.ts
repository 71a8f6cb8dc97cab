import type { Server as SocketServer } from 'socket.io';
import { type Announcement, ANNOUNCEMENT_EVENT } from '@contract/live';
import { may } from '@contract/permissions';
import type { Caller } from '../http/caller';

/** `staff` are those who work at the desk. */
export type Audience = 'staff' | 'housekeeping' | `user:${number}` | `visitor:${number}` | `device:${number}`;

export interface Live {
  io: SocketServer;
  /** Tells open clients to read something again. Inside a transaction, call it from `afterCommit`. */
  announce(audiences: readonly Audience[], announcement: Announcement): void;
  announceToAll(announcement: Announcement): void;
}

export function liveOver(io: SocketServer): Live {
  return {
    io,
    announce(audiences, announcement) {
      // socket.io reads an empty list of rooms as everyone.
      if (audiences.length > 0) io.to([...audiences]).emit(ANNOUNCEMENT_EVENT, announcement);
      // Housekeeping is told that its list may have changed, but not which booking changed it.
      if (audiences.includes('staff') && ['rooms', 'booking'].includes(announcement.topic))
        io.to('housekeeping' satisfies Audience).emit(ANNOUNCEMENT_EVENT, { topic: 'rooms' });
    },
    announceToAll: (announcement) => void io.emit(ANNOUNCEMENT_EVENT, announcement),
  };
}

export function audiencesOf({ actor, visitorId, device }: Caller): Audience[] {
  const audiences: Audience[] = [];
  if (may(actor, 'desk')) audiences.push('staff');
  else if (may(actor, 'cleaning')) audiences.push('housekeeping');
  if (actor.accountId !== null) audiences.push(`user:${actor.accountId}`);
  if (visitorId !== null) audiences.push(`visitor:${visitorId}`);
  if (device) audiences.push(`device:${device.id}`);
  return audiences;
}
