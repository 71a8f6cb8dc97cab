import type { Context } from './context';

/** Work that recurs. Of all the processes on one database, one runs it in each period. */
export interface Job {
  name: string;
  everyMs: number;
  run: (ctx: Context) => Promise<void>;
}

/** Takes this period's turn of every job that is due. */
export async function claimDueJobs(ctx: Context): Promise<Job[]> {
  const now = ctx.now();
  const waiting = await ctx.db.selectFrom('jobs').select('name').where('run_at', '>', now).execute();
  const claimed: Job[] = [];
  for (const job of ctx.modules.flatMap((module) => module.jobs ?? [])) {
    if (waiting.some(({ name }) => name === job.name)) continue;
    const next = { run_at: now + job.everyMs };
    const turn = await ctx.db
      .insertInto('jobs')
      .values({ name: job.name, ...next })
      .onConflict((row) => row.column('name').doUpdateSet(next).where('jobs.run_at', '<=', now))
      .returning('name')
      .executeTakeFirst();
    if (turn) claimed.push(job);
  }
  return claimed;
}
