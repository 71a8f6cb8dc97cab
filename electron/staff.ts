import { app } from 'electron';
import { DEMO_PIN, type StaffAction } from '@contract/bridge';
import { MINUTE_MS } from '@contract/dates';
import type { Host } from './host';
import type { Handlers } from './ipc';
import { checkPin, hashPin } from './pin';

const UNLOCKED_FOR_MS = 2 * MINUTE_MS;

/** What the PIN opens. One right PIN pays for one action. */
export class StaffDoor {
  private unlockedUntil = 0;

  constructor(
    private readonly host: Host,
    private readonly pauseIdle: () => void,
  ) {}

  readonly handlers: Handlers = {
    'staff:unlock': (pin) => {
      const { device, flags, log } = this.host;
      if (flags.isDemo && !device.settings.pinHash) device.update({ pinHash: hashPin(DEMO_PIN) });
      const verdict = checkPin(device, pin);
      log(verdict.isAccepted ? 'pin-accepted' : 'pin-refused');
      this.unlockedUntil = verdict.isAccepted ? Date.now() + UNLOCKED_FOR_MS : 0;
      return verdict;
    },
    'staff:set-pin': (pin) => {
      this.pass('set-pin');
      this.host.device.update({ pinHash: hashPin(pin) });
    },
    'staff:act': (action) => this.act(action),
  };

  lock(): void {
    this.unlockedUntil = 0;
  }

  private pass(action: string): void {
    if (Date.now() >= this.unlockedUntil) throw new Error('This needs the staff PIN');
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
