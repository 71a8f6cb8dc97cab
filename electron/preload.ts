import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { Bridge, BridgeEvents } from '@contract/bridge';
import { ASK_CHANNEL, TELL_CHANNEL } from './channels';

const bridge: Bridge = {
  ask: (channel, input) => ipcRenderer.invoke(ASK_CHANNEL, channel, input),
  listen(channel, listener) {
    const relay = (_event: IpcRendererEvent, name: string, value: BridgeEvents[typeof channel]): void => {
      if (name === channel) listener(value);
    };
    ipcRenderer.on(TELL_CHANNEL, relay);
    return () => void ipcRenderer.off(TELL_CHANNEL, relay);
  },
};

// `window.name` survives both a navigation and a cleared session, so it could carry one guest's data to the next.
window.name = '';

contextBridge.exposeInMainWorld('foyer', bridge);
