import type { Instant } from './dates';
import type { DesktopEvents, DesktopRequests } from './desktop-bridge';
import type { IdlePace } from './idle';
import type { Text } from './language';
import type { Machine } from './machine';
import type { Mode } from './protocol';
import type { StorageKey, StoredValues } from './storage';

/** `setup` asks for a server and a mode, `enrol` for the desk's code; `damaged` is a locked kiosk with no settings. */
export type Stage = 'setup' | 'enrol' | 'damaged' | 'ready';

/** What a page needs before its first paint. */
export interface Boot {
  mode: Mode;
  /** Empty until the set-up has named a server. */
  serverUrl: string;
  stored: StoredValues;
  stage: Stage;
  version: string;
  isDemo: boolean;
  /** A guest's own app, or a blank one: it takes its hotel from a link, and keeps the set-up out of the way. */
  isGuestsApp?: boolean;
  /** An installed app that runs without Chromium's sandbox. */
  isUnsandboxed: boolean;
  /** What the command line sets. It will override the saved settings again at the next start. */
  fixed: { mode?: Mode; serverUrl?: string };
  /** The kiosk's name at the desk. */
  deviceName: string | null;
  /** Remembered from the last contact, for the notice that the server is away. */
  receptionPhone: string | null;
  /** Set while the desk has taken this kiosk out of service. */
  outOfService?: Partial<Text> | null;
}

export const PIN_PATTERN = '^[0-9]{4,8}$';
export const DEMO_PIN = '1234';

export type NetworkFault = 'unreachable' | 'unknown_name' | 'no_https' | 'bad_certificate' | 'redirected';
export type SetupProblem =
  | NetworkFault
  | 'bad_address'
  | 'server_fault'
  | 'not_foyer'
  | 'wrong_code'
  | 'rate_limited'
  | 'cannot_save'
  | 'needs_pin';
export type ServerCheck =
  { serverUrl: string; hotelName: string; hasForgottenKiosk: boolean } | { serverUrl: string; problem: SetupProblem };

export interface Setup {
  serverUrl: string;
  mode: Mode;
  /** A kiosk needs both. */
  code?: string;
  pin?: string;
}

export interface PinVerdict {
  isAccepted: boolean;
  lockedUntil: Instant | null;
}

export const STAFF_ACTIONS = ['pause', 'setup', 'restart', 'quit', 'lock'] as const;
export type StaffAction = (typeof STAFF_ACTIONS)[number];

export const PROVIDER_KEYS = ['Backspace', 'Enter', 'Tab'] as const;
export type ProviderKey = (typeof PROVIDER_KEYS)[number];
/** The in-memory session of payment and sign-in pages. */
export const PROVIDER_PARTITION = 'provider';

/** What a page may ask of the main process. */
export interface BridgeRequests extends DesktopRequests {
  boot: { input: null; output: Boot };
  'storage:set': { input: { key: StorageKey; value: string | null }; output: void };
  /** Says whose the stored token is. Only a guest's is kept over a restart. */
  'account:known': { input: { token: string; isStaff: boolean }; output: void };
  'desk:locked': { input: boolean; output: void };
  'idle:touch': { input: null; output: void };
  'idle:pace': { input: IdlePace; output: void };
  'idle:unhurried': { input: boolean; output: void };
  'idle:resume': { input: null; output: void };
  'visit:end': { input: null; output: void };
  'link:open': { input: string; output: void };
  /** Gives the address that the provider sent the guest back to, or null if the guest cancelled. */
  'provider:open': { input: { url: string; returnPaths: string[] }; output: string | null };
  'provider:type': { input: string; output: void };
  'provider:press': { input: ProviderKey; output: void };
  'provider:cancel': { input: null; output: void };
  'setup:check': { input: string; output: ServerCheck };
  'setup:finish': { input: Setup; output: SetupProblem | null };
  'setup:cancel': { input: null; output: void };
  'staff:unlock': { input: string; output: PinVerdict };
  /** False if the new PIN could not be saved, and the old one stands. */
  'staff:set-pin': { input: string; output: boolean };
  'staff:act': { input: StaffAction; output: void };
  'machine:state': { input: null; output: Machine };
  /** False if the system would not save it. */
  'machine:autostart': { input: boolean; output: boolean };
  'machine:try-display': { input: number; output: void };
  /** False if the choice could not be saved. */
  'machine:keep-display': { input: null; output: boolean };
  /** `isUnknown` says that the server refuses the kiosk's token. */
  'machine:test-server': { input: null; output: { ms: number; isUnknown: boolean } | { problem: SetupProblem } };
}

/** What the main process tells a page. */
export interface BridgeEvents extends DesktopEvents {
  'idle:warning': Instant | null;
  /** The end of a staff pause, or null when it is over. */
  'idle:paused': Instant | null;
  /** The time that the PIN gave has run out. */
  'staff:locked': null;
  /** Whether the set-up lies over an ordinary window's page. */
  'setup:shown': boolean;
  /** The provider's page to show and the host that it is on now, or null to close it. */
  'provider:page': { url: string; host: string; isLoading: boolean; hasFailed: boolean } | null;
}

/** The preload's whole surface, as `window.foyer`. */
export interface Bridge {
  ask<Channel extends keyof BridgeRequests>(
    channel: Channel,
    input: BridgeRequests[Channel]['input'],
  ): Promise<BridgeRequests[Channel]['output']>;
  listen<Channel extends keyof BridgeEvents>(
    channel: Channel,
    listener: (value: BridgeEvents[Channel]) => void,
  ): () => void;
}
