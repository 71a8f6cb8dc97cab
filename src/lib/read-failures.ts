import { useLayoutEffect } from 'react';
import { NOTICE_DURATION_MS, notices } from './notices';

// A failed read is reported once: in its place on the page if it has one, and otherwise as a notice.

const inPlace: string[] = [];
/** Only a read's notice gives way to the page. A command's stays, even with the same words. */
const noticedAt = new Map<string, number>();

export function reportFailedRead(message: string): void {
  if (inPlace.includes(message)) return;
  noticedAt.set(message, Date.now());
  notices.error(message);
}

/** Call it from whatever shows a read's failure on the page. */
export function useShownInPlace(message: string | undefined): void {
  useLayoutEffect(() => {
    if (message === undefined) return undefined;
    inPlace.push(message);
    if (Date.now() - (noticedAt.get(message) ?? -Infinity) < NOTICE_DURATION_MS) notices.withdraw(message);
    return () => void inPlace.splice(inPlace.indexOf(message), 1);
  }, [message]);
}
