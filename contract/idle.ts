import { MINUTE_MS, SECOND_MS, type Instant } from './dates';

export const IDLE_LIMIT_MS = 60 * SECOND_MS;
/** WCAG 2.2.1 asks for at least 20 seconds in which to answer a warning. */
export const IDLE_COUNTDOWN_MS = 20 * SECOND_MS;

/** How patient the kiosk is on the present screen, as a multiple of the ordinary limit. */
const PACE_FACTORS = {
  /** A confirmation shows a guest's details, and the guest has no reason to stay: 20 seconds. */
  brief: 1 / 3,
  ordinary: 1,
  /** The guest is busy with a phone, or waits for reception: 3 minutes. */
  patient: (3 * MINUTE_MS) / IDLE_LIMIT_MS,
  /** As long as `patient`, and no command from the desk may interrupt it. */
  paying: (3 * MINUTE_MS) / IDLE_LIMIT_MS,
};
export type IdlePace = keyof typeof PACE_FACTORS;
/** From the least patient to the most. */
export const IDLE_PACES = ['brief', 'ordinary', 'patient', 'paying'] as const satisfies IdlePace[];

/** The access mode multiplies both stages by this. */
const UNHURRIED_FACTOR = 3;
/** A pause that staff forget to end must not leave a guest signed in for the night. */
export const STAFF_PAUSE_MS = 10 * MINUTE_MS;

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
  private patience = 1;
  private stage: 'asleep' | 'running' | 'warning' | 'paused' = 'asleep';

  constructor(private readonly options: IdleOptions) {}

  /** True while nobody has touched the screen since the last reset. */
  get isAsleep(): boolean {
    return this.stage === 'asleep';
  }

  get isWarning(): boolean {
    return this.stage === 'warning';
  }

  touch(): void {
    if (this.stage === 'paused') return;
    this.enter('running');
    const limitMs = (this.options.limitMs ?? IDLE_LIMIT_MS) * PACE_FACTORS[this.pace] * this.patience;
    this.timer = setTimeout(() => this.warn(), limitMs);
  }

  setPace(pace: IdlePace): void {
    if (pace === this.pace) return;
    this.pace = pace;
    if (!this.isAsleep) this.touch();
  }

  /** The access mode: more time on every screen, until the reset. */
  setUnhurried(isUnhurried: boolean): void {
    this.patience = isUnhurried ? UNHURRIED_FACTOR : 1;
    this.touch();
  }

  pause(): void {
    this.enter('paused');
  }

  resume(): void {
    this.enter('running');
    this.touch();
  }

  /** Back to sleep, as for a new guest. */
  reset(): void {
    this.enter('asleep');
    this.pace = 'ordinary';
    this.patience = 1;
  }

  private warn(): void {
    const countdownMs = (this.options.countdownMs ?? IDLE_COUNTDOWN_MS) * this.patience;
    this.stage = 'warning';
    this.options.onWarning(Date.now() + countdownMs);
    this.timer = setTimeout(() => {
      this.stage = 'asleep';
      this.reset();
      this.options.onExpired();
    }, countdownMs);
  }

  private enter(stage: typeof this.stage): void {
    clearTimeout(this.timer);
    if (this.isWarning) this.options.onWarning(null);
    this.stage = stage;
  }
}
