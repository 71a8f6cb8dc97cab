import { setImmediate as nextTurn } from 'node:timers/promises';
import { SECOND_MS } from '@contract/dates';
import type { Context } from './context';
import { claimDueJobs } from './jobs';
import { claimDueTasks, runTask } from './outbox';

/**
 * Runs outbox tasks and jobs side by side, so that a stalled provider holds up nothing else. SQLite's calls never
 * yield, so each step waits for its own turn of the event loop, behind the requests that have come meanwhile.
 */
export class Background {
  private readonly running = new Set<Promise<void>>();
  private ticker: NodeJS.Timeout | undefined;
  private isLooking = false;
  private isFailing = false;

  constructor(private readonly ctx: Context) {}

  start(): void {
    this.ticker = setInterval(() => this.track(this.tick()), SECOND_MS);
    this.track(this.tick());
  }

  wake(): void {
    if (this.ticker) this.track(nextTurn().then(() => this.startDueTasks()));
  }

  /** Does all that is due by the clock, and whatever that makes due. */
  async drain(): Promise<void> {
    do await Promise.all(this.running);
    while ((await this.startDueWork()) > 0 || this.running.size > 0);
  }

  async stop(): Promise<void> {
    clearInterval(this.ticker);
    this.ticker = undefined;
    while (this.running.size > 0) await Promise.all(this.running);
  }

  /** While the database is away, ticks neither pile up nor fill the log. */
  private async tick(): Promise<void> {
    if (this.isLooking) return;
    this.isLooking = true;
    try {
      await this.startDueWork();
      if (this.isFailing) this.ctx.log.info('Background work has resumed');
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) this.ctx.log.error({ err: error }, 'Background work waits for the database');
      this.isFailing = true;
    } finally {
      this.isLooking = false;
    }
  }

  private async startDueTasks(): Promise<number> {
    const tasks = await claimDueTasks(this.ctx);
    for (const task of tasks) this.track(nextTurn().then(() => runTask(this.ctx, task)));
    return tasks.length;
  }

  private async startDueWork(): Promise<number> {
    const jobs = await claimDueJobs(this.ctx);
    for (const job of jobs) this.track(job.run(this.ctx));
    return jobs.length + (await this.startDueTasks());
  }

  private track(work: Promise<unknown>): void {
    const tracked: Promise<void> = work
      .catch((error: unknown) => this.ctx.log.error({ err: error }, 'Background work failed'))
      .then(() => void this.running.delete(tracked));
    this.running.add(tracked);
  }
}
