import type { Device } from './device';
import type { Flags } from './flags';
import type { Log } from './log';
import type { Preferences } from './preferences';

/** The parts of the app that stay when its window is replaced. */
export interface Host {
  flags: Flags;
  /** What the command line sets, and so will set again at the next start. */
  fixed: Pick<Flags, 'mode' | 'serverUrl'>;
  device: Device;
  preferences: Preferences;
  log: Log;
  version: string;
  /** Replaces the window with one that fits the settings as they are now. */
  reopen: (changes?: Partial<Flags>) => void;
  restart: () => void;
}
