import { type Instant, MINUTE_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { CLOCKS_DIFFER_MS } from './clock-watch';
import type { Context } from './context';

/** A run that failed, or whose process died, is repeated after this long at most. */
const RETRY_MS = 5 * MINUTE_MS;
const LATE_AFTER_MS = 3 * RETRY_MS;

/** Work that recurs. Of all the processes on one database, one runs it in each period. */
export interface Job {
  name: string;
  everyMs: number;
  /**
   * What the hotel needs it for, in words for staff. A job without one only deletes old data, and waits while the clock
   * is doubted.
   */
  duty?: Text;
  /** It also runs as soon as the settings have changed. */
  followsSettings?: boolean;
  run: (ctx: Context) => Promise<void>;
}

interface Turn {
  job: Job;
  begunAt: Instant;
}

const jobsOf = ({ modules }: Context): Job[] => modules.flatMap(({ jobs = [] }) => jobs);
const retryAt = ({ job, begunAt }: Turn): Instant => begunAt + Math.min(job.everyMs, RETRY_MS);

/** Claims every job that is due and `mayRun`, so that no other process runs it in this period. */
export async function claimDueJobs(ctx: Context, mayRun: (job: Job) => boolean): Promise<Turn[]> {
  const now = ctx.now();
  const waiting = await ctx.db.selectFrom('jobs').select(['name', 'run_at']).where('run_at', '>', now).execute();
  const claimed: Turn[] = [];
  for (const job of jobsOf(ctx).filter(mayRun)) {
    // A `run_at` later than this was stored before the clock was put back, so the job counts as due.
    const latest = now + job.everyMs + CLOCKS_DIFFER_MS;
    if (waiting.some(({ name, run_at }) => name === job.name && run_at <= latest)) continue;
    const turn = { job, begunAt: now };
    const run_at = retryAt(turn);
    const taken = await ctx.db
      .insertInto('jobs')
      .values({ name: job.name, run_at, unfinished_since: now })
      .onConflict((row) =>
        row
          .column('name')
          .doUpdateSet(({ fn }) => ({
            run_at,
            unfinished_since: fn.coalesce('jobs.unfinished_since', 'excluded.unfinished_since'),
          }))
          .where((stored) => stored('jobs.run_at', '<=', now).or('jobs.run_at', '>', latest)),
      )
      .returning('name')
      .executeTakeFirst();
    if (taken) claimed.push(turn);
  }
  return claimed;
}

export async function runJob(ctx: Context, turn: Turn): Promise<void> {
  const { job, begunAt } = turn;
  try {
    await job.run(ctx);
  } catch (error) {
    ctx.log.error({ err: error, job: job.name }, 'A job failed and will be run again');
    return;
  }
  await ctx.db
    .updateTable('jobs')
    .set((row) => ({
      unfinished_since: null,
      // Schedules the next run, unless something has brought it forward meanwhile.
      run_at: row
        .case()
        .when('run_at', '=', retryAt(turn))
        .then(row.val(begunAt + job.everyMs))
        .else(row.ref('run_at'))
        .end(),
    }))
    .where('name', '=', job.name)
    .execute();
}

/** The jobs that keep failing, that hang, or that no process runs. */
export async function lateJobs(ctx: Context): Promise<{ job: Job; since: Instant }[]> {
  const rows = await ctx.db.selectFrom('jobs').selectAll().execute();
  return jobsOf(ctx).flatMap((job) => {
    const row = rows.find(({ name }) => name === job.name);
    const since = row?.unfinished_since ?? row?.run_at ?? Infinity;
    return ctx.now() - since >= LATE_AFTER_MS ? { job, since } : [];
  });
}

export async function hurrySettingsJobs(ctx: Context): Promise<void> {
  const names = jobsOf(ctx).flatMap(({ name, followsSettings }) => (followsSettings ? name : []));
  await ctx.db.updateTable('jobs').set({ run_at: ctx.now() }).where('name', 'in', names).execute();
}
