import { app } from 'electron';
import { readAutostart, setAutostart } from './autostart';
import type { DisplayKeeper } from './displays';
import type { Host } from './host';
import type { Handlers } from './ipc';
import { callServer } from './server-calls';

/** An AppImage's launcher adds --no-sandbox by itself where the system forbids user namespaces. A checkout never counts. */
export function isUnsandboxed(): boolean {
  return (app.isPackaged || process.env.APPIMAGE !== undefined) && app.commandLine.hasSwitch('no-sandbox');
}

interface Kiosk {
  serverUrl: string;
  displays: DisplayKeeper;
  /** Whether the server refused the kiosk's token at the last heartbeat. */
  isUnknown: boolean;
}

/** The staff's pages on the kiosk's computer and on its tests. They are served only while the PIN holds. */
export function machineHandlers({ flags, log }: Host, { serverUrl, displays, isUnknown }: Kiosk): Handlers {
  const fixed = flags.isDemo ? 'demo' : flags.isSupervised ? 'supervised' : undefined;
  return {
    'machine:state': () => ({ autostart: fixed ?? readAutostart(), displays: displays.state }),
    'machine:autostart': (isWanted) => {
      const isSaved = !fixed && setAutostart(isWanted);
      log('autostart', { isWanted, isSaved });
      return isSaved;
    },
    'machine:try-display': (id) => displays.tryOut(id),
    'machine:keep-display': () => displays.keep(),
    'machine:test-server': async () => {
      const startedAt = performance.now();
      const reply = await callServer(serverUrl, 'GET /app/settings', undefined);
      if ('data' in reply) return { ms: Math.ceil(performance.now() - startedAt), isUnknown };
      return { problem: 'problem' in reply ? reply.problem : 'server_fault' };
    },
  };
}
