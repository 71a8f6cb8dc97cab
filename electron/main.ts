import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, ipcMain, Menu, protocol, session } from 'electron';
import { PROVIDER_PARTITION } from '@contract/bridge';
import { version } from '../package.json';
import { serverOriginOf } from './addresses';
import type { AppWindow } from './app-window';
import { ASK_CHANNEL } from './channels';
import { Device, planFor } from './device';
import { type Flags, parseFlags } from './flags';
import { clearSession } from './guard';
import type { Host } from './host';
import { dispatch } from './ipc';
import { KioskWindow } from './kiosk-window';
import { splitAtLink } from './links';
import { openLog } from './log';
import { OrdinaryWindow } from './ordinary-window';
import { APP_ID, bakedServerAddress } from './packaging';
import { APP_SCHEME } from './pages';
import { Preferences } from './preferences';
import { isQuittingForUpdate, watchUpdateQuit } from './update-quit';
import { PAGES_PARTITION } from './window';

/** Tells a supervisor that this exit is a restart. Staff who quit leave with 0. */
const RESTART_EXIT_CODE = 75;
const USAGE_EXIT_CODE = 2;

const commandLine = splitAtLink(process.argv.slice(1));

function run(flags: Flags): void {
  const folder = app.getPath('userData');
  const log = openLog(join(folder, 'logs'));
  // Electron would otherwise show a system dialog, which would stay on the lobby's screen.
  process.on('uncaughtException', (error) => log('error', { error }));
  process.on('unhandledRejection', (error) => log('error', { error }));

  let current: AppWindow | undefined;
  let earlyLink = commandLine.link;
  let exitCode = 0;
  let isQuitting = false;
  const host: Host = {
    flags,
    fixed: flags.isDemo ? {} : { mode: flags.mode, serverUrl: flags.serverUrl },
    log,
    version,
    device: flags.isDemo ? new Device() : Device.open(folder, log),
    preferences: new Preferences(folder, log),
    reopen(changes) {
      Object.assign(flags, changes);
      setImmediate(() => void openWindow());
    },
    restart() {
      if (flags.isSupervised) exitCode = RESTART_EXIT_CODE;
      else
        app.relaunch({
          execPath: process.env.APPIMAGE,
          args: commandLine.args.filter((arg) => arg !== '--setup'),
        });
      app.quit();
    },
  };

  async function openWindow(): Promise<void> {
    const old = current;
    const plan = planFor(host.device.settings, flags, serverOriginOf(bakedServerAddress()) ?? undefined);
    // Staff may leave a kiosk's set-up open, so it stays locked down.
    const isLocked = plan.stage === 'setup' ? old instanceof KioskWindow : plan.mode === 'kiosk';
    log('window-opened', { version, stage: plan.stage, mode: plan.mode });
    // The new window comes first, so that the desktop never shows.
    const opened = (current = isLocked ? new KioskWindow(host, plan) : new OrdinaryWindow(host, plan));
    if (earlyLink && opened instanceof OrdinaryWindow) opened.offerLink(earlyLink);
    earlyLink = undefined;
    if (old) {
      void old.sayGoodbye();
      old.window.destroy();
      const sessions = [PAGES_PARTITION, PROVIDER_PARTITION].map((name) => session.fromPartition(name));
      const cleared = await Promise.all(sessions.map((one) => clearSession(one, log)));
      if (cleared.includes(false)) return host.restart();
    }
    await opened.showStart();
  }

  ipcMain.handle(ASK_CHANNEL, ({ sender, senderFrame }, ...request: unknown[]) => {
    const isMainFrameOfWindow = sender === current?.contents && senderFrame === sender.mainFrame;
    return dispatch(current?.handlers ?? {}, { isMainFrameOfWindow, url: senderFrame?.url ?? '' }, request);
  });
  function comeForward(link?: string): void {
    if (!current) earlyLink = link ?? earlyLink;
    else if (link && current instanceof OrdinaryWindow) current.offerLink(link);
    current?.comeForward();
  }
  app.on('second-instance', (_event, args) => comeForward(splitAtLink(args).link));
  // macOS gives a link this way, and at a first start before there is a window.
  app.on('open-url', (event, link) => {
    event.preventDefault();
    comeForward(link);
  });
  watchUpdateQuit(host);
  app.on('window-all-closed', () => isQuittingForUpdate() || app.quit());
  app.on('before-quit', (event) => {
    if (isQuitting || !current) return;
    isQuitting = true;
    event.preventDefault();
    const { window } = current;
    void current.sayGoodbye().finally(() => {
      log('quit', { exitCode });
      if (!window.isDestroyed()) window.close();
      if (!window.isDestroyed()) window.destroy();
      app.quit();
    });
  });
  app.on('will-quit', () => exitCode === 0 || app.exit(exitCode));
  void app.whenReady().then(openWindow);
}

function readFlags(): Flags | null {
  try {
    return parseFlags(commandLine.args);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return null;
  }
}

/** The lock is refused when another instance holds it, but also when the folder cannot be written. */
async function leaveUnstarted(): Promise<void> {
  const folder = app.getPath('userData');
  try {
    accessSync(folder, constants.W_OK);
    app.exit(0);
  } catch {
    const message = `Нет права записи в папку данных.\nThe data folder cannot be written.\n\n${folder}`;
    console.error(message);
    await app.whenReady();
    dialog.showErrorBox('Foyer', message);
    app.exit(1);
  }
}

const flags = readFlags();
if (!flags) app.exit(USAGE_EXIT_CODE);
else if (!app.requestSingleInstanceLock()) void leaveUnstarted();
else {
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  Menu.setApplicationMenu(null);
  if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId(APP_ID);
  run(flags);
}
