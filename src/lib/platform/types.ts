import type { Instant } from '@contract/dates';
import type { IdlePace } from '@contract/idle';
import type { Mode } from '@contract/protocol';
import type { StorageKey } from '@contract/storage';

/** All that differs between Electron and a browser. */
export interface Platform {
  /** A browser opened with `?kiosk` is a kiosk too. */
  mode: Mode | 'browser';
  isElectron: boolean;
  /** Where the API and the hotel's pictures are, with no trailing slash. */
  serverUrl: string;
  storage: {
    get(key: StorageKey): string | undefined;
    set(key: StorageKey, value: string | null): Promise<void>;
  };
  /**
   * Keeps unsaved work through a reload or a visit to a provider's page. An installed kiosk does neither, so it has
   * none.
   */
  tabStorage?: Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'clear'>;
  idle: {
    touch(): void;
    setPace(pace: IdlePace): void;
    /** The access mode's longer limits. */
    setUnhurried(isUnhurried: boolean): void;
    /** The listener gets the instant of the reset, or null when the countdown is called off. */
    onWarning(listener: (resetAt: Instant | null) => void): () => void;
  };
  /** A kiosk has none: it fills its screen. */
  window?: {
    /** Puts a number on the app's icon, or with 0 takes it off. */
    setCount?(count: number): void;
    comeForward(): void;
  };
  /** On a kiosk: wipes the visit and returns to the attract screen. */
  endVisit(): void;
  openLink(url: string): void;
  /**
   * Shows a payment or sign-in page. Resolves with the address at which it came back to one of `returnPaths`, or
   * with null if it was closed. An ordinary browser goes there itself, so the promise never settles.
   */
  openProviderPage(url: string, returnPaths: string[]): Promise<string | null>;
}
