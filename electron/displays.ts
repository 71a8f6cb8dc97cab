import { app, screen, type BrowserWindow, type Display } from 'electron';
import { SECOND_MS, type Instant } from '@contract/dates';
import { DISPLAY_TRIAL_MS, type Displays } from '@contract/machine';
import type { Preferences } from './preferences';
import { repeat } from './repeat';

/** A window manager may ignore a move that comes while it is still busy, and one that refuses must not be fought. */
const MOVE_TRIES = 3;

/** A display may come back from a restart or another socket with a new id, so its name counts too. */
function chosenDisplay({ saved: { display } }: Preferences): Display | undefined {
  if (!display) return undefined;
  const all = screen.getAllDisplays();
  const [namesake, another] = all.filter(({ label }) => label !== '' && label === display.label);
  return all.find(({ id }) => id === display.id) ?? (another ? undefined : namesake);
}

export function kioskDisplay(preferences: Preferences): Display {
  return chosenDisplay(preferences) ?? screen.getPrimaryDisplay();
}

/** Keeps a kiosk on the display that staff chose, and on the main one while that is unplugged. */
export class DisplayKeeper {
  private readonly canMove = app.commandLine.getSwitchValue('ozone-platform') !== 'wayland';
  private trial: { id: number; endsAt: Instant; timer: ReturnType<typeof setTimeout> } | undefined;
  private triesLeft = 0;

  constructor(
    private readonly window: BrowserWindow,
    private readonly preferences: Preferences,
    closed: AbortSignal,
  ) {
    const follow = (): void => this.follow();
    screen.on('display-added', follow).on('display-removed', follow).on('display-metrics-changed', follow);
    closed.addEventListener('abort', () => {
      screen.off('display-added', follow).off('display-removed', follow).off('display-metrics-changed', follow);
      clearTimeout(this.trial?.timer);
    });
    repeat(closed, SECOND_MS, SECOND_MS, () => this.move());
  }

  get state(): Displays {
    return {
      all: screen.getAllDisplays().map(({ id, label, size, scaleFactor }) => ({
        id,
        label,
        width: Math.round(size.width * scaleFactor),
        height: Math.round(size.height * scaleFactor),
      })),
      shownId: this.shown.id,
      isChosenAway: this.preferences.saved.display !== undefined && !chosenDisplay(this.preferences),
      canChoose: this.canMove,
      trialEndsAt: this.trial?.endsAt ?? null,
    };
  }

  /** Moves there, and back again unless `keep` follows. */
  tryOut(id: number): void {
    clearTimeout(this.trial?.timer);
    const timer = setTimeout(() => this.endTrial(), DISPLAY_TRIAL_MS);
    this.trial = { id, endsAt: Date.now() + DISPLAY_TRIAL_MS, timer };
    this.follow();
  }

  /** Chooses the display that the kiosk is on. False if that could not be saved, and the old choice stands. */
  keep(): boolean {
    const { id, label } = this.shown;
    const { display } = this.preferences.saved;
    const isSaved = this.preferences.update({ display: { id, label } });
    if (!isSaved) this.preferences.update({ display });
    this.endTrial();
    return isSaved;
  }

  private get shown(): Display {
    return screen.getDisplayMatching(this.window.getBounds());
  }

  private endTrial(): void {
    clearTimeout(this.trial?.timer);
    this.trial = undefined;
    this.follow();
  }

  private follow(): void {
    this.triesLeft = this.canMove ? MOVE_TRIES : 0;
    this.move();
  }

  private move(): void {
    if (this.triesLeft === 0) return;
    this.triesLeft -= 1;
    const { window, trial } = this;
    const { bounds } = screen.getAllDisplays().find(({ id }) => id === trial?.id) ?? kioskDisplay(this.preferences);
    const { x, y } = window.getBounds();
    // A scaled display's corner may be rounded either way.
    if (Math.abs(x - bounds.x) <= 1 && Math.abs(y - bounds.y) <= 1) return;
    // A full-screen window cannot be moved.
    window.setKiosk(false);
    window.setBounds(bounds);
    window.setKiosk(true);
  }
}
