import { app } from 'electron';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import type { UpdateState } from '@contract/desktop-bridge';
import { DOWNLOADS_PATH } from '@contract/kiosks';
import { isTamperProof } from './addresses';
import { followAppImage } from './autostart';
import type { Host } from './host';
import { repeat } from './repeat';
import { callServer } from './server-calls';

export interface Updates {
  /** Set once a newer version has been downloaded. It quits the app. */
  install?: () => void;
  /** Looks now, and reports each step. */
  check: (report: (state: UpdateState) => void) => Promise<void>;
}

interface UpdateOptions {
  installsOnQuit: boolean;
  isBusy?: () => boolean;
  /** False for a hotel that may say what is new, but not install it. */
  isTrusted?: boolean;
}

const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = { win32: 'windows', darwin: 'macos', linux: 'linux' };

const byVersion = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** What the download page offers for this system. */
async function published(serverUrl: string, running: string): Promise<UpdateState> {
  const reply = await callServer(serverUrl, 'GET /app/installers', undefined);
  if ('problem' in reply) return { state: 'unreachable' };
  if ('refusal' in reply || !Array.isArray(reply.data)) return { state: 'failed' };
  const version = reply.data
    .flatMap((installer) => (installer.system === SYSTEMS[process.platform] ? (installer.version ?? []) : []))
    .sort(byVersion)
    .at(-1);
  if (version === undefined) return { state: 'not_published' };
  return byVersion(version, running) > 0 ? { state: 'by_hand', version } : { state: 'latest' };
}

/** Follows the feed on the hotel's server. The updater is large, so it loads only when the app has settled. */
export function scheduleUpdates(
  { flags, log, version: running }: Pick<Host, 'flags' | 'log' | 'version'>,
  serverUrl: string,
  signal: AbortSignal,
  { installsOnQuit, isBusy, isTrusted = true }: UpdateOptions,
): Updates {
  // A deb asks for a password that nobody is there to type, and plain HTTP would let the network choose the installer.
  const canInstall = app.isPackaged && (process.platform !== 'linux' || process.env.APPIMAGE !== undefined);
  const followsFeed = canInstall && isTrusted && !flags.isDemo && isTamperProof(serverUrl);
  let downloaded: string | undefined;

  async function fetchUpdate(report?: (state: UpdateState) => void): Promise<UpdateState | 'no_feed'> {
    try {
      const { autoUpdater } = (await import('electron-updater')).default;
      autoUpdater.logger = null;
      // Otherwise a Mac would only begin to fetch it at `quitAndInstall`, and quit later, in front of a guest.
      autoUpdater.autoInstallOnAppQuit = installsOnQuit || process.platform === 'darwin';
      autoUpdater.autoRunAppAfterInstall = !flags.isSupervised;
      autoUpdater.setFeedURL({ provider: 'generic', url: serverUrl + DOWNLOADS_PATH, useMultipleRangeRequest: false });
      const found = await autoUpdater.checkForUpdates();
      if (!found) return 'no_feed';
      if (!found.downloadPromise) return { state: 'latest' };
      const { version } = found.updateInfo;
      report?.({ state: 'downloading', version });
      await found.downloadPromise;
      log('update-downloaded', { version });
      downloaded = version;
      updates.install = () => {
        // One try: if it fails, a kiosk goes on to its plain nightly restart.
        updates.install = downloaded = undefined;
        autoUpdater.once('appimage-filename-updated', followAppImage);
        autoUpdater.quitAndInstall(true, !flags.isSupervised);
      };
      return { state: 'ready', version };
    } catch (error) {
      if (error instanceof Error && 'code' in error && error.code === 'ERR_UPDATER_CHANNEL_FILE_NOT_FOUND')
        return 'no_feed';
      log('update-failed', { error });
      return { state: 'failed' };
    }
  }

  const updates: Updates = {
    async check(report) {
      if (downloaded) return report({ state: 'ready', version: downloaded });
      report({ state: 'checking' });
      const listed = await published(serverUrl, running);
      const fetched = followsFeed && listed.state !== 'unreachable' ? await fetchUpdate(report) : 'no_feed';
      // If the feed is missing, or older than the installers, the user is sent to the download page instead.
      const isBehind = fetched === 'no_feed' || (fetched.state === 'latest' && listed.state === 'by_hand');
      report(isBehind ? listed : fetched);
    },
  };
  if (followsFeed) {
    repeat(signal, MINUTE_MS, HOUR_MS, async () => {
      if (!isBusy?.()) await fetchUpdate();
    });
  }
  return updates;
}
