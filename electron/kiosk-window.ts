import { app, Menu, powerSaveBlocker, type WebContents } from 'electron';
import { SECOND_MS } from '@contract/dates';
import { IDLE_LIMIT_MS, IdleTimer, STAFF_PAUSE_MS } from '@contract/idle';
import { HEARTBEAT_MS } from '@contract/kiosks';
import { AppWindow } from './app-window';
import type { Plan } from './device';
import { grantOnly, keepToOwnPages } from './guard';
import type { Host } from './host';
import { refreshHotel, rememberHotel } from './hotel';
import type { Handlers } from './ipc';
import { clearClipboards, lockDown } from './lockdown';
import { isRestartDue } from './nightly';
import { repeat } from './repeat';
import { callServer, endTokens } from './server-calls';
import { StaffDoor } from './staff';
import { scheduleUpdates, type Updates } from './updates';
import { watchForCrashes, watchForHangs } from './watchdog';
import { openKioskWindow } from './window';

/** A bare mouse move is not a guest: a knocked table makes one. */
const DELIBERATE_INPUT = /^(mouseDown|mouseWheel|touchStart|gestureTapDown|gestureScrollBegin|rawKeyDown|keyDown)$/;

/** The lobby's locked, full-screen window. */
export class KioskWindow extends AppWindow {
  private readonly startedAt = Date.now();
  private readonly staff = new StaffDoor(this.host, () => this.pauseIdle());
  private readonly updates: Updates;
  private readonly idle = this.newIdleTimer();
  private pauseTimer: ReturnType<typeof setTimeout> | undefined;
  private wipe: Promise<void> | null = null;
  private isServerAway = false;

  constructor(host: Host, plan: Plan) {
    super(openKioskWindow(), host, plan);
    this.lockWindow();
    this.watchPage(this.contents);
    watchForHangs(this.contents, host.log);
    watchForCrashes(this.contents, host.log, () => {
      // A crash in the middle of a wipe needs a wipe of its own.
      void Promise.resolve(this.wipe).then(() => this.endVisit('fault'));
    });
    this.closed.addEventListener('abort', () => this.stopTimers());
    const isBusy = (): boolean => !this.idle.isAsleep;
    this.updates = scheduleUpdates(host, plan.serverUrl, this.closed, { installsOnQuit: false, isBusy });
    if (plan.stage === 'ready') repeat(this.closed, 0, HEARTBEAT_MS, () => this.beat());
  }

  override get handlers(): Handlers {
    return {
      ...super.handlers,
      ...this.staff.handlers,
      'idle:touch': () => this.idle.touch(),
      'idle:pace': (pace) => this.idle.setPace(pace),
      'idle:unhurried': (isUnhurried) => this.idle.setUnhurried(isUnhurried),
      'idle:resume': () => this.resumeIdle(),
    };
  }

  override endVisit(reason: string): Promise<void> {
    // A set-up that staff have walked away from goes back to the locked kiosk.
    if (this.plan.stage === 'setup') this.host.reopen({ wantsSetup: false });
    this.wipe ??= super.endVisit(reason).finally(() => (this.wipe = null));
    return this.wipe;
  }

  sayGoodbye(): Promise<void> {
    this.forgetGuest();
    return endTokens(this.plan.serverUrl, this.storage.clear());
  }

  protected override forgetGuest(): void {
    this.stopTimers();
    this.staff.lock();
    clearClipboards();
  }

  protected override onProviderPage(page: WebContents): void {
    this.watchPage(page);
  }

  private lockWindow(): void {
    const { window, contents } = this;
    Menu.setApplicationMenu(null);
    grantOnly(contents.session, []);
    contents.session.removeAllListeners('will-download').on('will-download', (event) => event.preventDefault());
    keepToOwnPages(contents, () => undefined);
    // Quitting destroys the window, so only Alt+F4 and its like come here.
    window.on('close', (event) => event.preventDefault());
    window.on('minimize', () => window.restore());
    window.on('leave-full-screen', () => setImmediate(() => window.isDestroyed() || window.setFullScreen(true)));
    const wakeLock = powerSaveBlocker.start('prevent-display-sleep');
    window.once('closed', () => powerSaveBlocker.stop(wakeLock));
  }

  private watchPage(page: WebContents): void {
    lockDown(page);
    page.on('input-event', (_event, { type }) => {
      // The warning is answered by its own buttons; ending it here would remove "Finish" from under a finger.
      if (DELIBERATE_INPUT.test(type) && !this.idle.isWarning) this.idle.touch();
    });
    page.on('before-input-event', (_event, { code }) => {
      if (code === 'Escape' && this.host.flags.isDemo) app.quit();
    });
  }

  private newIdleTimer(): IdleTimer {
    const { flags, device } = this.host;
    return new IdleTimer({
      get limitMs() {
        const { hotel } = device.settings;
        return flags.idleMs ?? (hotel ? hotel.idle_seconds * SECOND_MS : IDLE_LIMIT_MS);
      },
      countdownMs: flags.countdownMs,
      onWarning: (resetAt) => this.tell('idle:warning', resetAt),
      onExpired: () => void this.endVisit('idle'),
    });
  }

  private stopTimers(): void {
    clearTimeout(this.pauseTimer);
    this.idle.reset();
  }

  private pauseIdle(): void {
    clearTimeout(this.pauseTimer);
    this.idle.pause();
    this.pauseTimer = setTimeout(() => this.resumeIdle(), STAFF_PAUSE_MS);
    this.tell('idle:paused', Date.now() + STAFF_PAUSE_MS);
  }

  private resumeIdle(): void {
    clearTimeout(this.pauseTimer);
    this.idle.resume();
    this.tell('idle:paused', null);
  }

  private async beat(): Promise<void> {
    const needsReload = this.enrolment ? await this.report() : await refreshHotel(this.host, this.plan.serverUrl);
    if (this.closed.aborted || !this.idle.isAsleep) return;
    if (needsReload) await this.endVisit('settings');
    const { hotel } = this.host.device.settings;
    if (!hotel || this.host.flags.isDemo || !isRestartDue(hotel, this.startedAt, Date.now())) return;
    this.host.log('nightly-restart');
    (this.updates.install ?? this.host.restart)();
  }

  private async report(): Promise<boolean> {
    const { host, enrolment } = this;
    if (!enrolment) return false;
    const status = { version: host.version, in_use: !this.idle.isAsleep };
    const reply = await callServer(enrolment.serverUrl, 'POST /kiosk/heartbeat', status, enrolment.token);
    if (this.closed.aborted) return false;
    if (this.isServerAway !== 'problem' in reply) host.log('problem' in reply ? 'server-away' : 'server-back');
    this.isServerAway = 'problem' in reply;
    if ('problem' in reply) {
      if (reply.problem === 'not_enrolled') {
        host.log('revoked');
        host.device.update({ enrolment: undefined });
        host.reopen();
      }
      return false;
    }
    host.device.update({ enrolment: { ...enrolment, name: reply.data.name } });
    if (reply.data.reset) await this.endVisit('desk');
    return rememberHotel(host, reply.data.settings);
  }
}
