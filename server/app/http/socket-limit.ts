import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import type { Socket } from 'socket.io';
import { DEFAULT_LIMITS } from '@contract/default-limits';
import { staffIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { addressOrigin, type Caller, originOf } from '../../platform/http/caller';
import { limitOf } from '../../services/limits/allowances';
import { noteLimit } from '../../services/limits/reached';
import { trustedProxies } from './proxies';

type Connection = Socket['conn'];

/** Of all guests together, in one process. */
const GUESTS_SOCKETS = 5000;
/** A client makes one handshake for each namespace, and each costs a query. */
const MAX_HANDSHAKES = 8;
const CLOSE_DELAY_MS = 1000;

interface SocketLimiter {
  addressOf: (request: IncomingMessage) => string;
  /** Counts a handshake. After too many, closes the connection and returns false. */
  countHandshake: (connection: Connection) => boolean;
  /** Counts the connection against its caller. Over the limit, returns false and closes it soon. */
  admit: (connection: Connection, caller: Caller) => boolean;
}

/** Sets of connections by name. A connection leaves its set when it closes. */
class Groups {
  private readonly groups = new Map<string, Set<Connection>>();

  of(name: string): ReadonlySet<Connection> {
    return this.groups.get(name) ?? new Set();
  }

  add(name: string, connection: Connection): () => void {
    const group = (this.groups.get(name) ?? new Set()).add(connection);
    this.groups.set(name, group);
    const leave = (): void => {
      if (group.delete(connection) && group.size === 0) this.groups.delete(name);
    };
    connection.once('close', leave);
    return leave;
  }
}

/**
 * Limits open sockets. The caller is unknown until the handshake, so the oldest unidentified connection is dropped to
 * make room: a desk can always connect.
 */
export function socketLimiter(ctx: Context): SocketLimiter {
  const trust = proxyAddr.compile(trustedProxies(ctx.env) || []);
  const addressOf = (request: IncomingMessage): string => proxyAddr(request, trust) ?? '';
  const [unidentified, admitted] = [new Groups(), new Groups()];
  const states = new WeakMap<
    Connection,
    { handshakes: number; isAdmitted: boolean; leaveUnidentified: (() => void)[] }
  >();
  const share = (): number => limitOf(ctx, ctx.hotel.socketsPerAddress, DEFAULT_LIMITS.socketsPerAddress);
  const total = (): number => Math.max(GUESTS_SOCKETS, ctx.hotel.socketsPerAddress ?? 0);

  ctx.live.io.engine.on('connection', (connection: Connection) => {
    const limits = {
      [addressOrigin(addressOf(connection.request))]: Math.max(share(), DEFAULT_LIMITS.socketsPerAddress),
      all: total(),
    };
    const leaveUnidentified = Object.entries(limits).map(([name, limit]) => {
      const [oldest] = unidentified.of(name);
      if (unidentified.of(name).size >= limit) oldest?.close(true);
      return unidentified.add(name, connection);
    });
    states.set(connection, { handshakes: 0, isAdmitted: false, leaveUnidentified });
  });

  return {
    addressOf,
    countHandshake(connection) {
      const state = states.get(connection);
      if (state && (state.handshakes += 1) <= MAX_HANDSHAKES) return true;
      connection.close(true);
      return false;
    },
    admit(connection, caller) {
      const state = states.get(connection);
      if (!state || connection.readyState !== 'open') return false;
      if (state.isAdmitted) return true;
      const staffId = staffIdOf(caller.actor);
      const origin = staffId === null ? originOf(caller) : `staff:${staffId}`;
      const isGuest = staffId === null && !caller.device;
      const isFull = isGuest && admitted.of('guests').size >= total();
      if (isFull) void noteLimit(ctx, { name: 'sockets' });
      // Desks and kiosks get at least the default, so that a setting that is too low cannot cut them off.
      if (
        isFull ||
        admitted.of(origin).size >= (isGuest ? share() : Math.max(share(), DEFAULT_LIMITS.socketsPerAddress))
      ) {
        setTimeout(() => connection.close(true), CLOSE_DELAY_MS).unref();
        return false;
      }
      for (const name of isGuest ? [origin, 'guests'] : [origin]) admitted.add(name, connection);
      for (const leave of state.leaveUnidentified) leave();
      state.isAdmitted = true;
      return true;
    },
  };
}
