import { uptime as uptimeSeconds } from 'node:os';
import { type Instant, MINUTE_MS, SECOND_MS } from '@contract/dates';
import type { Clock } from './context';

/** A smaller step is followed at once. */
const JUMP_MS = MINUTE_MS;
/** How long the machine's clock must keep to a new time before it is followed. */
export const SETTLE_MS = MINUTE_MS;

interface Steadiness {
  /** When the machine started, by this clock. It moves only with a jump or a reboot. */
  bootedAt: () => Instant;
  /** False for the first minute after a start or a jump, while the time may yet be corrected. */
  hasSettled: () => boolean;
}

export const isJump = (from: Instant, to: Instant): boolean => Math.abs(to - from) > JUMP_MS;

/**
 * The machine's clock, checked against its uptime, which nobody can set. After a jump it goes on from the old time for
 * a while, so a clock that is wrong for seconds is never seen.
 */
export function steadyClock(
  machineTime: Clock = Date.now,
  uptimeMs = (): number => uptimeSeconds() * SECOND_MS,
): Clock & Steadiness {
  let checkedAt = machineTime();
  let followed = { bootedAt: checkedAt - uptimeMs(), since: uptimeMs() };
  let jumped: typeof followed | null = null;
  const hasSettled = ({ since }: typeof followed): boolean => uptimeMs() - since >= SETTLE_MS;

  function now(): Instant {
    const shown = machineTime();
    // Reading the uptime is a system call, so it is checked about once a second.
    if (!jumped && Math.abs(shown - checkedAt) < SECOND_MS) return shown;
    const uptime = uptimeMs();
    const bootedAt = shown - uptime;
    if (isJump(followed.bootedAt, bootedAt)) {
      if (!jumped || isJump(jumped.bootedAt, bootedAt)) jumped = { bootedAt, since: uptime };
      if (hasSettled(followed) && !hasSettled(jumped)) return Math.round(followed.bootedAt + uptime);
      followed = jumped;
    }
    [followed.bootedAt, jumped, checkedAt] = [bootedAt, null, shown];
    return shown;
  }

  return Object.assign(now, { bootedAt: () => followed.bootedAt, hasSettled: () => hasSettled(followed) });
}

/** A plain clock has nothing to be checked against, and is taken as right. */
export function steadinessOf({ bootedAt = () => 0, hasSettled = () => true }: Clock & Partial<Steadiness>): Steadiness {
  return { bootedAt, hasSettled };
}
