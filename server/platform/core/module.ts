import type { Server as SocketServer } from 'socket.io';
import type { Api } from '../http/api';
import type { Context } from './context';
import type { GuestData } from './guest-data';
import type { Job } from './jobs';
import type { Lane } from './lanes';
import type { TaskHandlers } from './outbox';
import type { Reactions } from './transaction';
import type { Warning } from './warnings';

/** All that one folder of the server plugs in. `app/modules.ts` lists them. */
export interface ServerModule {
  routes?: (api: Api, ctx: Context) => void | Promise<void>;
  sockets?: (io: SocketServer, ctx: Context) => void;
  /** Run inside the transaction that raised the event. */
  reactions?: Reactions;
  tasks?: TaskHandlers;
  lanes?: Lane[];
  jobs?: Job[];
  /** For `GET /health` and the desk's Needs attention. */
  warnings?: (ctx: Context) => Promise<Warning[]>;
  /** Runs every second in every process, unlike a job. */
  tick?: (ctx: Context) => Promise<void>;
  guestData?: GuestData;
  /** Names for `features` in `GET /hotel`: what this hotel and its providers can really offer. */
  features?: (ctx: Context) => string[];
  /** Runs before the server listens. A SetupError stops the start; returned lines are printed after the address. */
  prepare?: (ctx: Context) => Promise<string[] | void>;
}
