import type { CDPSession, Locator } from '@playwright/test';
import { FoyerApp, touch } from '../../support/electron';

export const SLOWDOWN = 4;

/** Closing any DevTools session puts its page back to full speed, so this kiosk sends every touch through one. */
export class SlowKiosk extends FoyerApp {
  private constructor(
    app: FoyerApp,
    private readonly screen: CDPSession,
  ) {
    super(app.electron, app.page, app.dataDir);
  }

  /** Waits for the attract screen, and slows its page down. */
  static async from(app: FoyerApp) {
    await app.page.getByRole('link', { name: 'Забронировать номер' }).waitFor();
    const screen = await app.page.context().newCDPSession(app.page);
    await screen.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    return new SlowKiosk(app, screen);
  }

  /** For a timed tap. No mouse goes first, since a kiosk restyles its page when a finger takes over from a mouse. */
  touch(target: Locator) {
    return touch(this.screen, target);
  }

  override async tap(target: Locator) {
    await target.hover();
    await this.touch(target);
  }

  restoreSpeed() {
    return this.screen.detach();
  }
}
