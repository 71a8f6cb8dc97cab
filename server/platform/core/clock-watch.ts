import { DAY_MS, type Instant, MINUTE_MS } from '@contract/dates';
import { CLOCK } from '../base/actor';
import { readMeta, writeMeta } from '../db/meta';
import type { Context } from './context';
import { isJump, steadinessOf } from './steady-clock';
import { transact } from './transaction';

// The database stores the last time seen. By that alone, a long shutdown looks the same as a clock that has jumped
// ahead.

declare module './transaction' {
  interface Events {
    /** Times that were stored lately may lie this much too far ahead. */
    'clock.put_back': { byMs: number };
  }
}

/** How far the clocks of the processes on one database may differ. */
export const CLOCKS_DIFFER_MS = 5 * MINUTE_MS;
const MARK_KEY = 'clock';
const MARK_EVERY_MS = MINUTE_MS;
/** A gap longer than a reboot takes. */
const LONG_GAP_MS = 10 * MINUTE_MS;
/** A stored time that has not changed for this long was not written by a process that is still running. */
const MARK_LIFE_MS = 3 * MARK_EVERY_MS;

/** The clock went from `from` to a much later time, which is not believed before `until`. */
export interface Doubt {
  from: Instant;
  until: Instant;
  /** The machine was switched off for less than a day, as some hotels' are every night. Staff need not hear of it. */
  isRoutine?: boolean;
}

interface Mark {
  at: Instant;
  bootedAt: Instant;
  doubt: Doubt | null;
}

interface Verdict {
  mark: Mark;
  isWorthStoring: boolean;
  /** The machine's uptime does not account for the time since the stored mark. */
  isBreak: boolean;
  putBackMs: number;
  /** How far ahead of this process another one's clock is, if that is more than they may differ. */
  behindByMs: number;
  look: Look;
}

/** What this process saw at its last check: its own time, the stored time, and when it first saw that stored time. */
interface Look {
  at: Instant;
  markAt: Instant;
  markSeenAt: Instant;
}

const lastLooks = new WeakMap<Context['now'], Look>();

const uptimeAt = ({ at, bootedAt }: Mark): number => at - bootedAt;

/**
 * How long to doubt the clock: an hour for each day of the gap. The more a wrong clock would delete, the longer staff
 * have to notice it.
 */
const doubtAfter = (gapMs: number): number => Math.round(Math.min(Math.max(gapMs / 24, LONG_GAP_MS), DAY_MS));

async function judge({ db, now }: Context): Promise<Verdict> {
  const stored = await readMeta(db, MARK_KEY);
  const present: Mark = { at: now(), bootedAt: steadinessOf(now).bootedAt(), doubt: null };
  const last = stored === undefined ? present : (JSON.parse(stored) as Mark);
  const { at } = present;
  const gapMs = at - last.at;
  const isBreak = Math.abs(gapMs) > LONG_GAP_MS && isJump(last.bootedAt, present.bootedAt);
  const before = lastLooks.get(now);
  const look = { at, markAt: last.at, markSeenAt: before?.markAt === last.at ? before.markSeenAt : at };
  // If our own clock has not gone back, a stored time that is ahead was written by another process. Taking it for a
  // clock that was put back would make the two processes keep correcting each other.
  const isAnothers = before !== undefined && at >= before.at && at - look.markSeenAt < MARK_LIFE_MS;
  const aheadMs = gapMs < -CLOCKS_DIFFER_MS ? -gapMs : 0;
  const [putBackMs, behindByMs] = isAnothers ? [0, aheadMs] : [aheadMs, 0];
  let doubt = last.doubt && last.doubt.until > at ? last.doubt : null;
  if (putBackMs > 0)
    doubt = doubt && at - doubt.from > LONG_GAP_MS ? { ...doubt, until: at + doubtAfter(at - doubt.from) } : null;
  else if (isBreak && gapMs > 0) {
    const wasOffBriefly = gapMs < DAY_MS && uptimeAt(present) < uptimeAt(last);
    doubt = {
      from: doubt?.from ?? last.at,
      until: Math.max(doubt?.until ?? 0, at + doubtAfter(gapMs)),
      isRoutine: wasOffBriefly && (!doubt || doubt.isRoutine),
    };
  }
  const isWorthStoring = stored === undefined || gapMs >= MARK_EVERY_MS || putBackMs > 0;
  return { mark: { ...present, doubt }, isWorthStoring, isBreak, putBackMs, behindByMs, look };
}

/** Set while the clock may have jumped ahead. Nothing may then be deleted for being old. */
export async function clockDoubt(ctx: Context): Promise<Doubt | null> {
  return (await judge(ctx)).mark.doubt;
}

export async function behindOthersByMs(ctx: Context): Promise<number> {
  return (await judge(ctx)).behindByMs;
}

/** `unsettled` is the first minute after a machine's start, whose clock may yet be set from the network. */
export type ClockState = 'trusted' | 'doubted' | 'unsettled';

/** Stores the time, and emits `clock.put_back` if the clock has gone back since it was last stored. */
export async function watchClock(ctx: Context): Promise<ClockState> {
  const seen = await judge(ctx);
  if (seen.isBreak && !steadinessOf(ctx.now).hasSettled()) return 'unsettled';
  if (seen.isWorthStoring) {
    await transact(ctx, CLOCK, async (tx) => {
      await tx.lock(MARK_KEY);
      const { mark, isWorthStoring, isBreak, putBackMs } = await judge(tx);
      if (!isWorthStoring) return;
      await writeMeta(tx.db, MARK_KEY, JSON.stringify(mark));
      if (putBackMs > 0) {
        tx.log.warn({ byMs: putBackMs }, 'The clock has been put back');
        await tx.emit('clock.put_back', { byMs: putBackMs });
      } else if (isBreak) tx.log.warn(mark.doubt, 'The server was off, or its clock has jumped ahead');
    });
  }
  lastLooks.set(ctx.now, seen.look);
  return seen.mark.doubt ? 'doubted' : 'trusted';
}
