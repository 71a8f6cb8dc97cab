import { app, Menu, powerSaveBlocker, type WebContents } from 'electron';
import type { Boot } from '@contract/bridge';
import { SECOND_MS } from '@contract/dates';
import { IDLE_LIMIT_MS, IdleTimer, STAFF_PAUSE_MS } from '@contract/idle';
import { HEARTBEAT_MS } from '@contract/kiosks';
import { AppWindow } from './app-window';
import type { Plan } from './device';
import { DisplayKeeper, kioskDisplay } from './displays';
import { grantOnly, keepToOwnPages } from './guard';
import type { Host } from './host';
import { refreshHotel, rememberHotel } from './hotel';
import type { Handlers } from './ipc';
import { clearClipboards, lockDown } from './lockdown';
import { isUnsandboxed, machineHandlers } from './machine';
import { isRestartDue } from './nightly';
import { PaymentWatch } from './payment-watch';
import { RemoteCare } from './remote-care';
import { repeat } from './repeat';
import { callServer, endTokens } from './server-calls';
import { setupHandlers } from './setup';
import { StaffDoor } from './staff';
import { isQuittingForUpdate } from './update-quit';
import { scheduleUpdates, type Updates } from './updates';
import { watchForCrashes, watchForHangs } from './watchdog';
import { openKioskWindow } from './window';

/** A mouse move alone does not count as a guest, since bumping the table causes one. */
const DELIBERATE_INPUT = /^(mouseDown|mouseWheel|touchStart|gestureTapDown|gestureScrollBegin|rawKeyDown|keyDown)$/;

/** The lobby's locked, full-screen window. */
export class KioskWindow extends AppWindow {
  private readonly startedAt = Date.now();
  private readonly staff = new StaffDoor(
    this.host,
    () => this.pauseIdle(),
    () => this.tell('staff:locked', null),
  );
  private readonly displays = new DisplayKeeper(this.window, this.host.preferences, this.closed);
  private readonly updates: Updates;
  private readonly idle = this.newIdleTimer();
  private readonly payment = new PaymentWatch();
  private readonly care = this.newCare();
  private beats = Promise.resolve();
  private pauseTimer: ReturnType<typeof setTimeout> | undefined;
  private wipe: Promise<void> | null = null;
  /** Why the last heartbeat failed. */
  private trouble: string | null = null;
  /** The desk has revoked or replaced this machine, which stays open only for the guest who is using it. */
  private isRevoked = false;

  constructor(host: Host, plan: Plan) {
    super(openKioskWindow(kioskDisplay(host.preferences).bounds), host, plan);
    if (isUnsandboxed()) host.log('no-sandbox');
    this.lockWindow();
    this.watchPage(this.contents);
    watchForHangs(this.contents, host.log);
    watchForCrashes(this.contents, host.log, () => {
      // If the page crashed during a wipe, wait for that wipe and then do another.
      void Promise.resolve(this.wipe).then(() => this.endVisit('fault'));
    });
    this.closed.addEventListener('abort', () => this.stopTimers());
    const isBusy = (): boolean => !this.idle.isAsleep;
    this.updates = scheduleUpdates(host, plan.serverUrl, this.closed, { installsOnQuit: false, isBusy });
    // Staff may open the set-up and walk away without touching it.
    if (plan.stage === 'setup') this.idle.touch();
    if (plan.stage === 'ready') repeat(this.closed, 0, HEARTBEAT_MS, () => this.beatInTurn());
  }

  override get handlers(): Handlers {
    const machine = {
      serverUrl: this.plan.serverUrl,
      displays: this.displays,
      isUnknown: this.trouble === 'not_enrolled',
    };
    return {
      ...super.handlers,
      // Whoever stands at an open set-up may not be the one who opened it.
      ...setupHandlers(this.host, this.plan, () => this.staff.isUnlocked),
      ...this.staff.handlers,
      ...(this.staff.isUnlocked && machineHandlers(this.host, machine)),
      'idle:touch': () => this.idle.touch(),
      'idle:pace': (pace) => {
        this.idle.setPace(pace);
        this.payment.notePace(pace);
      },
      'idle:unhurried': (isUnhurried) => this.idle.setUnhurried(isUnhurried),
      'idle:resume': () => this.resumeIdle(),
      'account:known': () => undefined,
      'desk:locked': () => undefined,
    };
  }

  override endVisit(reason: string): Promise<void> {
    // A set-up that staff have walked away from goes back to the locked kiosk.
    if (this.plan.stage === 'setup') this.host.reopen({ wantsSetup: false });
    this.wipe ??= super.endVisit(reason).finally(() => {
      this.wipe = null;
      // Fetch the waiting commands now, or the next guest in a queue would come before the next heartbeat.
      if (this.isRevoked || this.care?.hasWaiting) void this.beatInTurn();
    });
    return this.wipe;
  }

  sayGoodbye(): Promise<void> {
    this.forgetGuest();
    return endTokens(this.plan.serverUrl, this.storage.clear());
  }

  protected override boot(): Boot {
    return { ...super.boot(), outOfService: this.care?.notice };
  }

  protected override forgetGuest(): void {
    this.stopTimers();
    this.payment.reset();
    this.staff.lock();
    clearClipboards();
  }

  protected override onProviderPage(page: WebContents): void {
    this.watchPage(page);
    this.payment.noteProviderPage(page);
  }

  private lockWindow(): void {
    const { window, contents } = this;
    Menu.setApplicationMenu(null);
    grantOnly(contents.session, []);
    contents.session.removeAllListeners('will-download').on('will-download', (event) => event.preventDefault());
    keepToOwnPages(contents, () => undefined);
    // Quitting destroys the window, so only Alt+F4 and its like come here, and a Mac's updater.
    window.on('close', (event) => isQuittingForUpdate() || event.preventDefault());
    // A window manager may ignore a restore that comes while it is still minimising.
    repeat(this.closed, SECOND_MS, SECOND_MS, () => {
      if (window.isMinimized()) window.restore();
    });
    window.on('leave-full-screen', () => setImmediate(() => window.isDestroyed() || window.setFullScreen(true)));
    const wakeLock = powerSaveBlocker.start('prevent-display-sleep');
    window.once('closed', () => powerSaveBlocker.stop(wakeLock));
  }

  private watchPage(page: WebContents): void {
    lockDown(page);
    page.on('input-event', (_event, { type }) => {
      // Out of service, a passer-by's touch begins no visit.
      if (this.care?.notice && this.idle.isAsleep) return;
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

  private newCare(): RemoteCare | undefined {
    const { enrolment } = this;
    if (!enrolment || this.plan.stage !== 'ready') return undefined;
    const { serverUrl, token } = enrolment;
    return new RemoteCare(this.host, app.getPath('userData'), token, {
      state: () => ({ isInUse: !this.idle.isAsleep, isPaying: this.payment.isPaying }),
      // A wipe that is under way may have loaded its page already.
      wipe: () => Promise.resolve(this.wipe).then(() => this.endVisit('desk')),
      shutStaffOut: () => this.staff.shut(),
      sendLog: async (command_id, lines) =>
        'data' in (await callServer(serverUrl, 'POST /kiosk/log', { command_id, lines }, token)),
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

  /** Two heartbeats at once could be handed the same command. */
  private beatInTurn(): Promise<void> {
    const turn = this.beats.then(() => (this.closed.aborted || this.care?.isRestarting ? undefined : this.beat()));
    this.beats = turn.catch(() => undefined);
    return turn;
  }

  private async beat(): Promise<void> {
    const needsReload = this.enrolment ? await this.report() : await refreshHotel(this.host, this.plan.serverUrl);
    if (this.closed.aborted || this.care?.isRestarting || !this.idle.isAsleep) return;
    if (needsReload) await this.endVisit('settings');
    const { hotel } = this.host.device.settings;
    if (!hotel || this.host.flags.isDemo || !isRestartDue(hotel, this.startedAt, Date.now())) return;
    this.host.log('nightly-restart');
    (this.updates.install ?? this.host.restart)();
  }

  private async report(): Promise<boolean> {
    const { host, enrolment } = this;
    if (!enrolment) return false;
    const care = await this.care?.report();
    const status = { version: host.version, in_use: !this.idle.isAsleep, care };
    const reply = await callServer(enrolment.serverUrl, 'POST /kiosk/heartbeat', status, enrolment.token);
    if (this.closed.aborted) return false;
    // A server that merely does not know the token may be running on the wrong data, so the kiosk keeps trying.
    if ('refusal' in reply && reply.refusal.details?.is_revoked === true) {
      if (!this.isRevoked) host.log('revoked');
      this.isRevoked = true;
      if (this.payment.isPaying || !this.idle.isAsleep || this.wipe) return false;
      host.device.update({ enrolment: undefined });
      host.reopen();
      return false;
    }
    const trouble = 'data' in reply ? null : 'problem' in reply ? reply.problem : reply.refusal.code;
    if (trouble !== this.trouble) host.log(trouble ? 'server-away' : 'server-back', { cause: trouble });
    this.trouble = trouble;
    if (!('data' in reply)) return false;
    host.device.update({ enrolment: { ...enrolment, name: reply.data.name } });
    if (reply.data.reset) await this.endVisit('desk');
    if (reply.data.care && (await this.care?.obey(reply.data.care))) void this.beatInTurn();
    return rememberHotel(host, reply.data.settings);
  }
}
