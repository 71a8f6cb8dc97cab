import { useEffect, useState } from 'react';
import { SECOND_MS, type Instant } from '@contract/dates';

let clockOffsetMs = 0;

export function setServerTime(now: Instant): void {
  clockOffsetMs = now - Date.now();
}

/** The server's time: a device's own clock may be wrong. */
export function serverNow(): Instant {
  return Date.now() + clockOffsetMs;
}

/** Whole seconds until `deadline` by `clock`, counted down to 0. */
export function useSecondsLeft(deadline: Instant | null, clock: () => Instant = serverNow): number {
  const [, redraw] = useState(0);
  const left = deadline === null ? 0 : Math.max(0, Math.ceil((deadline - clock()) / SECOND_MS));
  const isRunning = left > 0;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => redraw((count) => count + 1), SECOND_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return left;
}
