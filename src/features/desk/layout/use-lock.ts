import { useSyncExternalStore } from 'react';
import { MINUTE_MS, SECOND_MS, type Instant } from '@contract/dates';
import { session } from '@/lib/session';
import { deviceMemory } from './device-memory';

const LOCK_AFTER_MS = 5 * MINUTE_MS;
const ACTIVITY = ['pointerdown', 'keydown', 'wheel', 'input'] as const;

const listeners = new Set<() => void>();

/** Tells one sign-in from the next, so that a fresh one never starts locked. Too short to open anything. */
const signInMark = (): string => session.token?.slice(-4) ?? '';

function setLastActive(at: Instant): void {
  deviceMemory.set('desk-activity', `${signInMark()} ${at}`);
  for (const listener of listeners) listener();
}

export const lock = (): void => setLastActive(0);
export const unlock = (): void => setLastActive(Date.now());

/** Goes by the time of the last touch rather than by a timer, so neither a reload nor a sleeping computer resets it. */
function isLocked(): boolean {
  const [mark, at] = (deviceMemory.get('desk-activity') ?? '').split(' ');
  return mark === signInMark() && Date.now() - Number(at) >= LOCK_AFTER_MS;
}

function noteActivity(event?: Event): void {
  if (!isLocked()) setLastActive(Date.now());
  // An open dialog listens on the window too, and would close under the lock with all that was typed in it.
  else if (event instanceof KeyboardEvent && ['Escape', 'Tab'].includes(event.key)) event.stopImmediatePropagation();
}

function watch(onChange: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const name of ACTIVITY) addEventListener(name, noteActivity, options);
  noteActivity();
  listeners.add(onChange);
  const ticker = setInterval(onChange, SECOND_MS);
  return () => {
    listening.abort();
    listeners.delete(onChange);
    clearInterval(ticker);
  };
}

export function useIsLocked(): boolean {
  return useSyncExternalStore(watch, isLocked);
}
