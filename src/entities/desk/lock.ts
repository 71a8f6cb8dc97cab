import { createAtom, makeAutoObservable } from 'mobx';
import { type Instant, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { session } from '@/lib/session';
import { deviceMemory } from './device-memory';

const LOCK_AFTER_MS = 5 * MINUTE_MS;
const ACTIVITY = ['pointerdown', 'keydown', 'wheel', 'input'] as const;

let stopWatching: (() => void) | undefined;
const activity = createAtom(
  'desk activity',
  () => (stopWatching = watch()),
  () => stopWatching?.(),
);

/** The token's last characters identify a sign-in, so that a new one never starts locked. They grant no access. */
const signInMark = (): string => session.token?.slice(-4) ?? '';

function setLastActive(at: Instant): void {
  deviceMemory.set('desk-activity', `${signInMark()} ${at}`);
  activity.reportChanged();
}

export const lock = (): void => setLastActive(0);
export const unlock = (): void => setLastActive(Date.now());

/** Goes by the time of the last touch rather than by a timer, so neither a reload nor a sleeping computer resets it. */
function hasIdled(): boolean {
  const [mark, at] = (deviceMemory.get('desk-activity') ?? '').split(' ');
  return mark === signInMark() && Date.now() - Number(at) >= LOCK_AFTER_MS;
}

function noteActivity(event?: Event): void {
  if (!hasIdled()) setLastActive(Date.now());
  // An open dialog listens on the window too, and would close under the lock with all that was typed in it.
  else if (event instanceof KeyboardEvent && ['Escape', 'Tab'].includes(event.key)) event.stopImmediatePropagation();
}

function watch(): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const name of ACTIVITY) addEventListener(name, noteActivity, options);
  // Watching starts in the middle of a render, when nothing observed may change.
  queueMicrotask(noteActivity);
  const ticker = setInterval(() => activity.reportChanged(), SECOND_MS);
  return () => {
    listening.abort();
    clearInterval(ticker);
  };
}

/** Touches and the time are watched for as long as something observes this. */
export const screenLock = makeAutoObservable({
  get isLocked(): boolean {
    activity.reportObserved();
    return hasIdled();
  },
});
