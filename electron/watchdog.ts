import type { WebContents } from 'electron';
import { SECOND_MS } from '@contract/dates';
import type { Log } from './log';

/** With the new page's load, this keeps a hang under 10 seconds. */
const HUNG_AFTER_SECONDS = 6;
const CRASH_LOOP_MS = 30 * SECOND_MS;
const LONGEST_DELAY_MS = 5 * SECOND_MS;

/** Calls `recover` when the page's process dies, and waits longer each time if it keeps dying. */
export function watchForCrashes(contents: WebContents, log: Log, recover: () => void): void {
  let streak = 0;
  let lastCrashAt = 0;
  contents.on('render-process-gone', (_event, { reason }) => {
    streak = Date.now() - lastCrashAt < CRASH_LOOP_MS ? streak + 1 : 0;
    lastCrashAt = Date.now();
    log('page-gone', { reason, streak });
    // Loading a page from inside this event can crash the main process.
    setTimeout(() => contents.isDestroyed() || recover(), Math.min(streak * SECOND_MS, LONGEST_DELAY_MS));
  });
}

/** Chromium notices a hang only when input goes unanswered, so an untouched kiosk is asked once a second. */
export function watchForHangs(contents: WebContents, log: Log): void {
  let silentSeconds = 0;
  const answered = (): void => void (silentSeconds = 0);
  const timer = setInterval(() => {
    if (contents.isCrashed()) return answered();
    silentSeconds += 1;
    if (silentSeconds <= HUNG_AFTER_SECONDS) {
      contents.mainFrame.executeJavaScript('0').then(answered, () => undefined);
      return;
    }
    log('page-hung');
    answered();
    contents.forcefullyCrashRenderer();
  }, SECOND_MS);
  contents.on('did-navigate', answered);
  contents.once('destroyed', () => clearInterval(timer));
}
