import { app } from 'electron';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import { DOWNLOADS_PATH } from '@contract/kiosks';
import { isTamperProof } from './addresses';
import type { Host } from './host';
import { repeat } from './repeat';

export interface Updates {
  /** Set once a newer version has been downloaded. It quits the app. */
  install?: () => void;
}

/** Follows the feed on the hotel's server. The updater is large, so it loads only when the app has settled. */
export function scheduleUpdates(
  { flags, log }: Host,
  serverUrl: string,
  signal: AbortSignal,
  { installsOnQuit, isBusy }: { installsOnQuit: boolean; isBusy?: () => boolean },
): Updates {
  const updates: Updates = {};
  // A deb asks for a password that nobody is there to type, and plain HTTP would let the network choose the installer.
  const canUpdate = app.isPackaged && (process.platform !== 'linux' || process.env.APPIMAGE !== undefined);
  if (!canUpdate || flags.isDemo || !isTamperProof(serverUrl)) return updates;

  repeat(signal, MINUTE_MS, HOUR_MS, async () => {
    if (isBusy?.()) return;
    try {
      const { autoUpdater } = (await import('electron-updater')).default;
      autoUpdater.logger = null;
      autoUpdater.autoInstallOnAppQuit = installsOnQuit;
      autoUpdater.setFeedURL({ provider: 'generic', url: serverUrl + DOWNLOADS_PATH, useMultipleRangeRequest: false });
      const found = await autoUpdater.checkForUpdates();
      if (!(await found?.downloadPromise)) return;
      log('update-downloaded', { version: found?.updateInfo.version });
      updates.install = () => autoUpdater.quitAndInstall(true, !flags.isSupervised);
    } catch (error) {
      const hasNoFeed =
        error instanceof Error && 'code' in error && error.code === 'ERR_UPDATER_CHANNEL_FILE_NOT_FOUND';
      if (!hasNoFeed) log('update-failed', { error });
    }
  });
  return updates;
}
