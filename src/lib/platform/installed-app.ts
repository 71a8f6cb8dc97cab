import type { Boot, Bridge } from '@contract/bridge';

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

export async function connectToApp(bridge: Bridge): Promise<Boot> {
  installed = { bridge, boot: await bridge.ask('boot', null) };
  return installed.boot;
}

/** For the screens that only Electron has, such as the set-up. Null in a browser. */
export function installedApp(): InstalledApp | null {
  return installed;
}
