import { MINUTE_MS } from '@contract/dates';
import { today } from '../../hotel/lookup';
import { CLOCK } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { transact, type Tx } from '../../platform/core/transaction';
import { readMeta, writeMeta } from '../../platform/db/meta';
import { bookStay, isHistory, unwrittenStays } from './book';
import { writeChats } from './chats';
import { DEMO_LOCK, receptionist } from './made-up';
import { serveOrders } from './orders';
import type { PlannedStay } from './plan';
import { cleanRooms, duePassages, takePassage } from './reception';
import { reportGuests } from './register';

const CAUGHT_UP_AT = 'demo-caught-up-at';
const EVERY_MS = 10 * MINUTE_MS;

/** Does all that the made-up guests have done since the last time. If it is stopped halfway, the next run finishes it. */
async function catchUp(ctx: Context): Promise<void> {
  const actor = (await receptionist(ctx)) ?? CLOCK;
  const begunAt = ctx.now();
  const stored = Number((await readMeta(ctx.db, CAUGHT_UP_AT)) ?? 0);
  const since = stored > begunAt ? 0 : stored;

  /** Each step is a short transaction, so that real guests never wait long. One that the hotel's rules refuse is skipped. */
  async function step(work: (tx: Tx) => Promise<void>): Promise<void> {
    if (ctx.stopping.aborted) return;
    await transact(ctx, actor, (tx) => tx.lock(DEMO_LOCK).then(() => work(tx))).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      ctx.log.info({ code: error.code }, 'A made-up guest was refused');
    });
  }
  async function comeAndGo(): Promise<void> {
    for (const passage of await duePassages(ctx, since)) await step((tx) => takePassage(tx, passage));
  }

  async function book(stays: PlannedStay[]): Promise<void> {
    for (const stay of stays) await step((tx) => bookStay(tx, stay));
  }

  // Departures go first, since they free rooms. Then today is filled, since a visitor looks at it first.
  await comeAndGo();
  const day = today(ctx);
  const stays = (await unwrittenStays(ctx, since)).sort((a, b) => a.start.localeCompare(b.start));
  await book(stays.filter((stay) => stay.start <= day && !isHistory(ctx, stay)));
  await comeAndGo();
  for (const chore of [serveOrders, cleanRooms, writeChats]) await step(chore);
  await step((tx) => reportGuests(tx, since));
  await book(stays.filter((stay) => stay.start > day));
  await book(stays.filter((stay) => isHistory(ctx, stay)).reverse());
  await step((tx) => writeMeta(tx.db, CAUGHT_UP_AT, String(begunAt)));
}

/** Keeps a sandbox full of made-up guests who book, arrive, pay and leave as time passes. */
export function busyHotel(): ServerModule {
  let ranAt = -Infinity;
  return {
    // Not a job: after a reboot jobs wait a minute for the clock to settle, and the demo would open on stale days.
    async tick(ctx) {
      if (!ctx.sandbox || Math.abs(ctx.now() - ranAt) < EVERY_MS) return;
      ranAt = ctx.now();
      await catchUp(ctx).catch((error: unknown) => ctx.log.error({ err: error }, 'The made-up guests have stopped'));
    },
  };
}
