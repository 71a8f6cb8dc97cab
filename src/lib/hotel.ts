import { createContext, use, useEffect, useState } from 'react';
import type { HotelInfo } from '@contract/api/hotel';
import { SECOND_MS, type Instant } from '@contract/dates';

export const HotelContext = createContext<HotelInfo | null>(null);

/** Every page is drawn only after the hotel has loaded. */
export function useHotel(): HotelInfo {
  const hotel = use(HotelContext);
  if (!hotel) throw new Error('useHotel was called before the hotel had loaded');
  return hotel;
}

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
