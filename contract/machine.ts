import { SECOND_MS, type Instant } from './dates';

/** Whether Foyer starts with the computer. In a `supervised` or `demo` run, staff cannot change it. */
export type Autostart = 'on' | 'off' | 'needs_approval' | 'supervised' | 'demo';

/** A display that staff do not confirm may have no touchscreen, so the kiosk goes back after this. */
export const DISPLAY_TRIAL_MS = 20 * SECOND_MS;

export interface Displays {
  all: { id: number; label: string; width: number; height: number }[];
  shownId: number;
  /** The chosen display is unplugged, and the main one stands in for it. */
  isChosenAway: boolean;
  /** Wayland lets no app place its window. */
  canChoose: boolean;
  trialEndsAt: Instant | null;
}

/** The kiosk's settings that concern its computer. */
export interface Machine {
  autostart: Autostart;
  displays: Displays;
}
