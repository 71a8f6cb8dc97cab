import type { FastifyReply } from 'fastify';
import { MEGABYTE } from '@contract/chat';
import { SECOND_MS } from '@contract/dates';
import { Refusal } from '../../platform/base/refusal';
import { turns } from '../../platform/base/turns';
import type { Context } from '../../platform/core/context';
import { type Caller, originOf } from '../../platform/http/caller';
import { whenOver } from '../../platform/http/exchange';
import { limitOf } from './allowances';
import { LimitReached } from './reached';

export type Place = 'memory' | 'disk';

/** Counts bytes against the caller until the exchange is over. Past the budget a guest is refused, and staff wait. */
export type HoldBytes = (reply: FastifyReply, place: Place, bytes: number) => Promise<void>;

declare module 'fastify' {
  interface FastifyInstance {
    holdBytes: HoldBytes;
  }
}

/** For one process. `share` is that of one address or kiosk. */
const BUDGETS: Record<Place, { share: number; guests: number; staff: number }> = {
  memory: { share: 4 * MEGABYTE, guests: 32 * MEGABYTE, staff: 80 * MEGABYTE },
  disk: { share: 128 * MEGABYTE, guests: 1024 * MEGABYTE, staff: 640 * MEGABYTE },
};
/** Whoever holds no more than this is always served, so that others' files never stop a search or a booking. */
const ALWAYS_FITS = 128 * 1024;
/** A body up to this size is an ordinary call. Those have a share of their own, since a whole lobby has one address. */
const ORDINARY_BYTES = 64 * 1024;
/** What the buffers of a file on its way to or from the disk may take. */
const MEMORY_OF_A_STREAM = 256 * 1024;
const RETRY_AFTER_SECONDS = 30;

/** A transfer that makes no headway for this long is cut off. */
export const STALL_MS = 30 * SECOND_MS;

function ownShareSpent(): Refusal {
  const text = {
    ru: 'С вашего адреса уже передаётся много файлов. Дождитесь конца передачи или повторите через минуту',
    en: 'Many files are already on their way from your address. Let them finish, or try again in a minute',
  };
  return new Refusal(429, 'too_many_transfers', text, undefined, { retry_after: RETRY_AFTER_SECONDS });
}

function budgetSpent(): Refusal {
  const text = {
    ru: 'Сейчас передаётся слишком много файлов. Повторите через минуту или обратитесь к администратору',
    en: 'Too many files are being sent just now. Try again in a minute, or ask at reception',
  };
  return new Refusal(429, 'busy', text, undefined, { retry_after: RETRY_AFTER_SECONDS });
}

function guestsBudget(ctx: Context, place: Place): (caller: Caller, bytes: number, over: Promise<void>) => void {
  const { share, guests } = BUDGETS[place];
  const held = new Map<string, number>();
  let total = 0;

  function add(origin: string, bytes: number): void {
    const own = (held.get(origin) ?? 0) + bytes;
    if (own > 0) held.set(origin, own);
    else held.delete(origin);
    total += bytes;
  }

  return (caller, bytes, over) => {
    const origin = `${bytes > ORDINARY_BYTES ? 'files' : 'calls'} ${originOf(caller)}`;
    const own = (held.get(origin) ?? 0) + bytes;
    if (own > limitOf(ctx, undefined, share)) throw ownShareSpent();
    // This limit protects the process's memory and disk, so it applies in the sandbox too.
    if (own > ALWAYS_FITS && !caller.device && total + bytes > guests)
      throw new LimitReached({ name: 'transfers' }, budgetSpent());
    add(origin, bytes);
    void over.then(() => add(origin, -bytes));
  };
}

export function bytesInFlight(ctx: Context): HoldBytes {
  const forGuests = { memory: guestsBudget(ctx, 'memory'), disk: guestsBudget(ctx, 'disk') };
  const forStaff = { memory: turns(BUDGETS.memory.staff), disk: turns(BUDGETS.disk.staff) };
  return async (reply, place, bytes) => {
    const { caller } = reply.request;
    if (caller.actor.kind !== 'staff') {
      const over = whenOver(reply);
      forGuests[place](caller, bytes, over);
      if (place === 'disk') forGuests.memory(caller, MEMORY_OF_A_STREAM, over);
    } else if (bytes > ALWAYS_FITS) {
      await new Promise<void>((admit) => {
        void forStaff[place](() => {
          admit();
          return whenOver(reply);
        }, bytes);
      });
    }
  };
}
