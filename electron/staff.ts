import { app } from 'electron';
import { DEMO_PIN, type StaffAction } from '@contract/bridge';
import { MINUTE_MS } from '@contract/dates';
import type { Host } from './host';
import type { Handlers } from './ipc';
import { checkPin, hashPin } from './pin';

const UNLOCKED_FOR_MS = 2 * MINUTE_MS;

/** Guards the staff menu. Entering the PIN allows one action. */
export class StaffDoor {
  /** A timer, since the clock may be set back. */
  private relock: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Host,
    private readonly pauseIdle: () => void,
    private readonly onShut: () => void,
  ) {}

  readonly handlers: Handlers = {
    'staff:unlock': (pin) => {
      const { device, flags, log } = this.host;
      if (flags.isDemo && !device.settings.pinHash) device.update({ pinHash: hashPin(DEMO_PIN) });
      const verdict = checkPin(device, pin);
      log(verdict.isAccepted ? 'pin-accepted' : 'pin-refused');
      this.lock();
      if (verdict.isAccepted) this.relock = setTimeout(() => this.shut(), UNLOCKED_FOR_MS);
      return verdict;
    },
    'staff:set-pin': (pin) => {
      this.pass('set-pin');
      if (!this.host.device.canSave()) return false;
      this.host.device.update({ pinHash: hashPin(pin) });
      return true;
    },
    'staff:act': (action) => this.act(action),
  };

  get isUnlocked(): boolean {
    return this.relock !== undefined;
  }

  lock(): void {
    clearTimeout(this.relock);
    this.relock = undefined;
  }

  /** Locks, and takes down whatever the PIN had opened. */
  shut(): void {
    this.lock();
    this.onShut();
  }

  private pass(action: string): void {
    if (!this.isUnlocked) throw new Error('This needs the staff PIN');
    this.lock();
    this.host.log('staff-action', { action });
  }

  private act(action: StaffAction): void {
    if (action === 'lock') return this.lock();
    this.pass(action);
    const actions = {
      pause: this.pauseIdle,
      setup: () => this.host.reopen({ wantsSetup: true }),
      restart: this.host.restart,
      quit: () => app.quit(),
    };
    actions[action]();
  }
}
