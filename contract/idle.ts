import { MINUTE_MS, SECOND_MS, type Instant } from './dates';

export const IDLE_LIMIT_MS = 60 * SECOND_MS;
/** WCAG 2.2.1 asks for at least 20 seconds in which to answer a warning. */
export const IDLE_COUNTDOWN_MS = 20 * SECOND_MS;

/** How patient the kiosk is on the present screen, as a multiple of the ordinary limit. */
const PACE_FACTORS = {
  /** A confirmation shows a guest's details, and the guest has no reason to stay: 20 seconds. */
  brief: 1 / 3,
  ordinary: 1,
  /** The guest is busy with a phone, paying or taking the sign-in call: 3 minutes. */
  patient: (3 * MINUTE_MS) / IDLE_LIMIT_MS,
};
export type IdlePace = keyof typeof PACE_FACTORS;
export const IDLE_PACES = ['brief', 'ordinary', 'patient'] as const satisfies IdlePace[];

export interface IdleOptions {
  limitMs?: number;
  countdownMs?: number;
  /** Gets the instant of the reset when the countdown begins, and null when it is called off. */
  onWarning: (resetAt: Instant | null) => void;
  onExpired: () => void;
}

/** Two stages: a warning, then the reset. It sleeps until the first touch, so an unused kiosk stays still. */
export class IdleTimer {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private pace: IdlePace = 'ordinary';
  private isWarning = false;

  constructor(private readonly options: IdleOptions) {}

  touch(): void {
    this.clear();
    const limitMs = (this.options.limitMs ?? IDLE_LIMIT_MS) * PACE_FACTORS[this.pace];
    this.timer = setTimeout(() => this.warn(), limitMs);
  }

  setPace(pace: IdlePace): void {
    if (pace === this.pace) return;
    this.pace = pace;
    if (this.timer !== undefined) this.touch();
  }

  /** Back to sleep, as for a new guest. */
  reset(): void {
    this.clear();
    this.pace = 'ordinary';
  }

  private warn(): void {
    const countdownMs = this.options.countdownMs ?? IDLE_COUNTDOWN_MS;
    this.isWarning = true;
    this.options.onWarning(Date.now() + countdownMs);
    this.timer = setTimeout(() => {
      this.isWarning = false;
      this.reset();
      this.options.onExpired();
    }, countdownMs);
  }

  private clear(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.isWarning) this.options.onWarning(null);
    this.isWarning = false;
  }
}
