import type { Bridge } from '@contract/bridge';
import { connectToApp } from './installed-app';
import type { Platform } from './types';

export async function electronPlatform(bridge: Bridge): Promise<Platform> {
  const { mode, serverUrl, stored } = await connectToApp(bridge);
  return {
    mode,
    isElectron: true,
    serverUrl,
    storage: {
      get: (key) => stored[key],
      set(key, value) {
        stored[key] = value ?? undefined;
        return bridge.ask('storage:set', { key, value });
      },
    },
    tabStorage: mode === 'kiosk' ? undefined : sessionStorage,
    idle: {
      touch: () => void bridge.ask('idle:touch', null),
      setPace: (pace) => void bridge.ask('idle:pace', pace),
      setUnhurried: (isUnhurried) => void bridge.ask('idle:unhurried', isUnhurried),
      onWarning: (listener) => bridge.listen('idle:warning', listener),
    },
    window:
      mode === 'kiosk'
        ? undefined
        : {
            setCount: (count) => void bridge.ask('window:count', count),
            comeForward: () => void bridge.ask('window:come-forward', null),
          },
    endVisit: () => void bridge.ask('visit:end', null),
    openLink: (url) => void bridge.ask('link:open', url),
    openProviderPage: (url, returnPaths) => bridge.ask('provider:open', { url, returnPaths }),
  };
}
