import type { Instant } from './dates';
import type { IdlePace } from './idle';
import type { Mode } from './protocol';
import type { StorageKey, StoredValues } from './storage';

/** What a page needs before its first paint. */
export interface Boot {
  mode: Mode;
  serverUrl: string;
  stored: StoredValues;
}

/** What a page may ask of the main process. */
export interface BridgeRequests {
  boot: { input: null; output: Boot };
  'storage:set': { input: { key: StorageKey; value: string | null }; output: void };
  'idle:touch': { input: null; output: void };
  'idle:pace': { input: IdlePace; output: void };
  'visit:end': { input: null; output: void };
  'link:open': { input: string; output: void };
  'provider:open': { input: { url: string; returnPaths: string[] }; output: string | null };
}

/** What the main process tells a page. */
export interface BridgeEvents {
  'idle:warning': Instant | null;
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
