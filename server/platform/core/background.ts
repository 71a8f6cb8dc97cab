import { setImmediate as nextTurn } from 'node:timers/promises';
import { SECOND_MS } from '@contract/dates';
import { watchClock } from './clock-watch';
import type { Context } from './context';
import { claimDueJobs, runJob } from './jobs';
import { fillLanes } from './lanes';
import { claimDueTasks, dueKinds, type DueTask, runTask } from './outbox';
import { SETTLE_MS } from './steady-clock';

/**
 * Runs outbox tasks and jobs side by side, each lane within its limit, so that a stalled provider holds up nothing
 * else. SQLite's calls never yield, so each step waits for its own turn of the event loop, behind the requests that have
 * come meanwhile.
 */
export class Background {
  private readonly running = new Set<Promise<void>>();
  private readonly tasks = new Set<DueTask>();
  private readonly jobs = new Set<string>();
  /** Checks of the outbox run one at a time, so that two cannot both fill the same free place in a lane. */
  private lastLook: Promise<unknown> = Promise.resolve();
  private drains: Promise<unknown> = Promise.resolve();
  private isWaking = false;
  private isClockSettled = false;
  private ticker: NodeJS.Timeout | undefined;
  private isLooking = false;
  private isFailing = false;
  private isStopped = false;

  constructor(private readonly ctx: Context) {}

  start(): void {
    this.ticker = setInterval(() => this.track(this.tick()), SECOND_MS);
    this.track(this.tick());
  }

  wake(): void {
    if (!this.ticker || this.isWaking) return;
    this.isWaking = true;
    this.track(
      this.lastLook
        .then(() => nextTurn())
        .then(() => {
          this.isWaking = false;
          return this.startDueTasks();
        }),
    );
  }

  /** Does all that is due by the clock, and whatever that makes due, unless the server stops meanwhile. */
  drain(): Promise<void> {
    const drain = this.runUntilIdle();
    this.drains = Promise.allSettled([this.drains, drain]);
    return drain;
  }

  private async runUntilIdle(): Promise<void> {
    do await Promise.all(this.running);
    while (!this.isStopped && ((await this.startDueWork()) > 0 || this.running.size > 0));
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.ticker);
    this.ticker = undefined;
    await this.drains;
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

  private startDueTasks(): Promise<number> {
    const look = this.lastLook.then(() => this.lookAtOutbox());
    this.lastLook = look.catch(() => {});
    return look;
  }

  private async lookAtOutbox(): Promise<number> {
    const { ctx, tasks } = this;
    const due = await dueKinds(ctx);
    // Until the clock has settled only new tasks run, since older ones would measure their age by a clock that may be
    // wrong.
    const createdAfter = this.isClockSettled ? 0 : ctx.now() - SETTLE_MS;
    const busy = [...tasks].map(({ kind }) => kind);
    return fillLanes(ctx, due, busy, async (kind, places) => {
      const except = [...tasks].map(({ id }) => id);
      const claimed = await claimDueTasks(ctx, { kind, places, except, createdAfter });
      for (const task of claimed) this.track(this.runInLane(task));
      return claimed.length;
    });
  }

  private async runInLane(task: DueTask): Promise<void> {
    this.tasks.add(task);
    await nextTurn();
    await runTask(this.ctx, task).finally(() => this.tasks.delete(task));
    this.wake();
  }

  private async startDueWork(): Promise<number> {
    const { ctx, jobs } = this;
    for (const { tick } of ctx.modules) await tick?.(ctx);
    const clock = await watchClock(ctx);
    this.isClockSettled = clock !== 'unsettled';
    const turns = await claimDueJobs(
      ctx,
      ({ name, duty }) => !jobs.has(name) && (clock === 'trusted' || (clock === 'doubted' && duty !== undefined)),
    );
    for (const turn of turns) {
      jobs.add(turn.job.name);
      this.track(runJob(ctx, turn).finally(() => jobs.delete(turn.job.name)));
    }
    return turns.length + (await this.startDueTasks());
  }

  private track(work: Promise<unknown>): void {
    const tracked: Promise<void> = work
      .catch((error: unknown) => this.ctx.log.error({ err: error }, 'Background work failed'))
      .then(() => void this.running.delete(tracked));
    this.running.add(tracked);
  }
}
