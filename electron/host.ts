import type { Device } from './device';
import type { Flags } from './flags';
import type { Log } from './log';
import type { Preferences } from './preferences';

/** What outlives a window. */
export interface Host {
  flags: Flags;
  device: Device;
  preferences: Preferences;
  log: Log;
  version: string;
  /** Replaces the window with one that fits the settings as they are now. */
  reopen: (changes?: Partial<Flags>) => void;
  restart: () => void;
}
