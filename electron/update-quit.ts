import { autoUpdater } from 'electron';
import { MINUTE_MS } from '@contract/dates';
import type { Host } from './host';

let isQuitting = false;

/** On a Mac the updater closes the windows first, waits until they have gone, and only then quits the app itself. */
export const isQuittingForUpdate = (): boolean => isQuitting;

export function watchUpdateQuit({ log, restart }: Host): void {
  autoUpdater.once('before-quit-for-update', () => {
    isQuitting = true;
    // An installer that fails after that would leave the app running with no window.
    setTimeout(() => {
      log('update-stalled');
      restart();
    }, MINUTE_MS);
  });
}
