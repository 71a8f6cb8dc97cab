import { autorun } from 'mobx';
import { useEffect, useEffectEvent } from 'react';
import type { Socket } from 'socket.io-client';
import { type Announcement, ANNOUNCEMENT_EVENT, LIVE_PATH, type Topic } from '@contract/live';
import { credentials } from './api';
import { platform } from './platform/index';
import { session } from './session';

/** Null stands for whatever may have been missed while there was no connection. */
type Listener = (announcement: Announcement | null) => void;

const listeners = new Set<Listener>();
let started: Promise<void> | undefined;

async function connect(): Promise<void> {
  const { io } = await import('socket.io-client');
  const tell = (announcement: Announcement | null): void => listeners.forEach((listener) => listener(announcement));
  let socket: Socket | undefined;
  // The server sorts a socket into its audiences at the handshake, so new tokens need a new socket.
  autorun(() => {
    socket?.disconnect();
    if (session.token === null && session.visitorToken === null) return;
    // Without long polling, several server processes need no sticky sessions.
    socket = io(platform.serverUrl, {
      path: LIVE_PATH,
      auth: credentials(),
      transports: ['websocket'],
      forceNew: true,
    });
    socket.on(ANNOUNCEMENT_EVENT, tell).on('connect', () => tell(null));
    socket.on('disconnect', (reason) => reason === 'io server disconnect' && tell(null));
  });
}

/** Calls `onChange` when the server announces one of `topics`, and with null each time the socket connects. */
export function useLive(topics: Topic | readonly Topic[] | undefined, onChange: Listener): void {
  const hear = useEffectEvent((announcement: Announcement | null) => {
    if (announcement === null || [topics].flat().includes(announcement.topic)) onChange(announcement);
  });
  const isWanted = topics !== undefined;
  useEffect(() => {
    if (!isWanted) return undefined;
    const listener: Listener = (announcement) => hear(announcement);
    started ??= connect();
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [isWanted]);
}
