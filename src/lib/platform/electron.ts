import type { Boot, Bridge } from '@contract/bridge';
import type { Platform } from './types';

declare global {
  interface Window {
    foyer?: Bridge;
  }
}

export interface InstalledApp {
  bridge: Bridge;
  boot: Boot;
}

let installed: InstalledApp | null = null;

/** For the screens that only Electron has, such as the set-up. Null in a browser. */
export function installedApp(): InstalledApp | null {
  return installed;
}

export async function electronPlatform(bridge: Bridge): Promise<Platform> {
  installed = { bridge, boot: await bridge.ask('boot', null) };
  const { mode, serverUrl, stored } = installed.boot;
  return {
    mode,
    isElectron: true,
    serverUrl,
    headers: {},
    storage: {
      get: (key) => stored[key],
      set(key, value) {
        stored[key] = value ?? undefined;
        return bridge.ask('storage:set', { key, value });
      },
    },
    idle: {
      touch: () => void bridge.ask('idle:touch', null),
      setPace: (pace) => void bridge.ask('idle:pace', pace),
      setUnhurried: (isUnhurried) => void bridge.ask('idle:unhurried', isUnhurried),
      onWarning: (listener) => bridge.listen('idle:warning', listener),
    },
    endVisit: () => void bridge.ask('visit:end', null),
    openLink: (url) => void bridge.ask('link:open', url),
    openProviderPage: (url, returnPaths) => bridge.ask('provider:open', { url, returnPaths }),
  };
}
