import { HOUR_MS, MINUTE_MS, SECOND_MS, type Instant } from '@contract/dates';
import { redactText } from '@contract/redact';
import { orNone } from '../db/batches';
import type { Context } from './context';
import type { Tx } from './transaction';

/** Work that talks to the outside, by kind. Each module adds its own, with the payload's type. */
export interface Tasks {}

/** A handler may run more than once for one task. It throws to be retried, or returns `againInMs` to poll. */
export type TaskHandlers = {
  [Kind in keyof Tasks]?: (ctx: Context, payload: Tasks[Kind]) => Promise<{ againInMs: number } | void>;
};
type AnyHandler = (ctx: Context, payload: unknown) => Promise<{ againInMs: number } | void>;

/** If a process dies while running a task, another runs it after this long. */
export const TASK_LEASE_MS = 2 * MINUTE_MS;
const FIRST_RETRY_MS = 2 * SECOND_MS;

/** The task is stored with the transaction's other writes, and is sent only once they are committed. */
export function enqueue<Kind extends keyof Tasks>(
  tx: Tx,
  kind: Kind,
  payload: Tasks[Kind],
  runAt?: Instant,
): Promise<void> {
  return enqueueAll(tx, kind, [payload], runAt);
}

export async function enqueueAll<Kind extends keyof Tasks>(
  tx: Tx,
  kind: Kind,
  payloads: readonly Tasks[Kind][],
  runAt: Instant = tx.now(),
): Promise<void> {
  await tx.db
    .insertInto('outbox')
    .values(
      payloads.map((payload) => ({ kind, payload: JSON.stringify(payload), run_at: runAt, created_at: tx.now() })),
    )
    .execute();
  tx.afterCommit(tx.wakeOutbox);
}

/** Counts the tasks of a kind that are still in the outbox. */
export async function countTasks({ db }: Context, kind: keyof Tasks, createdAfter: Instant): Promise<number> {
  const { tasks } = await db
    .selectFrom('outbox')
    .select(({ fn }) => fn.countAll<number>().as('tasks'))
    .where('kind', '=', kind)
    .where('created_at', '>', createdAfter)
    .executeTakeFirstOrThrow();
  return tasks;
}

function handlerFor(ctx: Context, kind: string): AnyHandler {
  for (const { tasks = {} } of ctx.modules) {
    const handler = (tasks as Record<string, AnyHandler | undefined>)[kind];
    if (handler) return handler;
  }
  throw new Error(`No handler for the task ${kind}`);
}

export interface DueTask {
  id: number;
  kind: string;
  payload: string;
  failures: number;
}

export async function dueKinds({ db, now }: Context): Promise<string[]> {
  const rows = await db.selectFrom('outbox').select('kind').distinct().where('run_at', '<=', now()).execute();
  return rows.map(({ kind }) => kind);
}

interface Wanted {
  kind: string;
  places: number;
  /** The ids of those that this process is running, whose leases may have run out. */
  except: readonly number[];
  createdAfter: Instant;
}

/** Leases the tasks that have been due for longest. The update's condition lets only one process have each. */
export async function claimDueTasks(ctx: Context, { kind, places, except, createdAfter }: Wanted): Promise<DueTask[]> {
  const now = ctx.now();
  const due = await ctx.db
    .selectFrom('outbox')
    .select('id')
    .where('kind', '=', kind)
    .where('run_at', '<=', now)
    .where('created_at', '>=', createdAfter)
    .where('id', 'not in', orNone(except))
    .orderBy('run_at')
    .orderBy('id')
    .limit(places)
    .execute();
  if (due.length === 0) return [];
  const claimed = await ctx.db
    .updateTable('outbox')
    .set({ run_at: now + TASK_LEASE_MS })
    .where(
      'id',
      'in',
      due.map((task) => task.id),
    )
    .where('run_at', '<=', now)
    .returning(['id', 'kind', 'payload', 'failures'])
    .execute();
  return claimed.sort((a, b) => a.id - b.id);
}

export async function runTask(ctx: Context, task: DueTask): Promise<void> {
  const row = ctx.db.updateTable('outbox').where('id', '=', task.id);
  try {
    const outcome = await handlerFor(ctx, task.kind)(ctx, JSON.parse(task.payload));
    if (outcome) await row.set({ run_at: ctx.now() + outcome.againInMs, failures: 0, last_error: null }).execute();
    else await ctx.db.deleteFrom('outbox').where('id', '=', task.id).execute();
  } catch (error) {
    ctx.log.warn({ err: error, task: task.kind }, 'An outbox task failed and will be retried');
    const pauseMs = Math.min(FIRST_RETRY_MS * 2 ** task.failures, HOUR_MS);
    const lastError = redactText(error instanceof Error ? error.message : String(error));
    await row.set({ run_at: ctx.now() + pauseMs, failures: task.failures + 1, last_error: lastError }).execute();
  }
}

/** Makes a task that has failed at least `failures` times due now. Returns its kind, if there is such a task. */
export async function hurryTask(tx: Tx, id: number, failures: number): Promise<string | undefined> {
  const task = await tx.db
    .updateTable('outbox')
    .set({ run_at: tx.now() })
    .where('id', '=', id)
    .where('failures', '>=', failures)
    .returning('kind')
    .executeTakeFirst();
  tx.afterCommit(tx.wakeOutbox);
  return task?.kind;
}
