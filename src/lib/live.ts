import { autorun, reaction } from 'mobx';
import { useEffect, useEffectEvent } from 'react';
import type { Socket } from 'socket.io-client';
import { SECOND_MS } from '@contract/dates';
import { type Announcement, ANNOUNCEMENT_EVENT, LIVE_PATH, type Topic } from '@contract/live';
import { api, credentials } from './api';
import { connection } from './connection';
import { isKiosk } from './platform';
import { platform } from './platform/index';
import { retryWhenFull } from './retry-when-full';
import { session } from './session';

/** Gets null after a connection is made, since announcements may have been missed before it. */
type Listener = (announcement: Announcement | null) => void;

const listeners = new Set<Listener>();
let started: Promise<void> | undefined;

const tell = (announcement: Announcement | null): void => listeners.forEach((listener) => listener(announcement));

/** Long enough for the screen to draw the reply that ended a hold. */
const AFTER_HOLD_MS = 100;
let holds = 0;
const held = new Map<string, Announcement>();

function receive(announcement: Announcement): void {
  if (holds > 0) held.set(JSON.stringify(announcement), announcement);
  else tell(announcement);
}

/**
 * For a command whose reply is all that the next screen needs. The reads that its announcements start would delay that
 * screen, so the announcements wait until the returned function is called, and are then passed on without repeats.
 */
export function holdAnnouncements(): () => void {
  holds += 1;
  return () =>
    void setTimeout(() => {
      holds -= 1;
      const waiting = [...held.values()];
      held.clear();
      waiting.forEach(receive);
    }, AFTER_HOLD_MS);
}

/** The time limit of the check: a call to an unplugged server hangs, and does not fail. */
const SILENCE_MS = 5 * SECOND_MS;

/** Finds out with a call whether the server is away. A dropped socket does not prove it: a proxy may have closed it. */
async function checkServer(): Promise<void> {
  if (connection.isAway) return;
  const silence = setTimeout(() => connection.setAway(true), SILENCE_MS);
  await Promise.allSettled([api('GET /hotel', undefined, { quiet: true })]);
  clearTimeout(silence);
}

async function connect(): Promise<void> {
  const { io } = await import('socket.io-client');
  let socket: Socket | undefined;
  // The server sorts a socket into its audiences at the handshake, so new tokens need a new socket.
  autorun(() => {
    socket?.disconnect();
    socket = undefined;
    // A kiosk listens between guests too, for new settings.
    if (session.token === null && session.visitorToken === null && !isKiosk) return;
    // Without long polling, several server processes need no sticky sessions.
    socket = io(platform.serverUrl, {
      path: LIVE_PATH,
      auth: credentials(),
      transports: ['websocket'],
      forceNew: true,
    });
    const opened = socket;
    retryWhenFull(opened, () => socket === opened);
    socket.on(ANNOUNCEMENT_EVENT, receive).on('connect', () => tell(null));
    socket.on('connect_error', () => void checkServer());
    socket.on('disconnect', (reason) => {
      if (reason === 'io server disconnect') tell(null);
      else if (reason !== 'io client disconnect') void checkServer();
    });
  });
  // Catches up as soon as the server is back. socket.io may wait seconds to retry, and never retries a failed
  // handshake.
  reaction(
    () => connection.isAway,
    (isAway) => {
      if (isAway || !socket || socket.connected) return;
      if (!socket.active) socket.connect();
      tell(null);
    },
  );
}

/** Calls `onChange` when the server announces one of `topics`, and with null each time the connection is made. */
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
