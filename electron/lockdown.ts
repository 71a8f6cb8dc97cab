import { clipboard, type WebContents } from 'electron';
import { isForbiddenKey } from './keys';

/** The DevTools protocol is the only way to stop a file picker, and to type into a frame of another site. */
export function sendToPage(contents: WebContents, method: string, params = {}, frameSession?: string): void {
  if (contents.isDestroyed()) return;
  if (!contents.debugger.isAttached()) contents.debugger.attach();
  // It fails only when the page has gone in the meantime.
  contents.debugger.sendCommand(method, params, frameSession).catch(() => undefined);
}

function forbidFilePickers(contents: WebContents, frameSession?: string): void {
  const send = (method: string, params?: object): void => sendToPage(contents, method, params, frameSession);
  send('Page.enable');
  send('Page.setInterceptFileChooserDialog', { enabled: true });
  send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: true });
}

/** Closes a page's ways out of the kiosk: shortcuts and file pickers, in all its frames. */
export function lockDown(contents: WebContents): void {
  contents.on('before-input-event', (event, input) => {
    if (isForbiddenKey(input)) event.preventDefault();
  });
  contents.on('will-prevent-unload', (event) => event.preventDefault());
  contents.debugger.on('message', (_event, method, params: { sessionId?: string }) => {
    if (method === 'Target.attachedToTarget') forbidFilePickers(contents, params.sessionId);
  });
  forbidFilePickers(contents);
}

export function clearClipboards(): void {
  clipboard.clear();
  if (process.platform !== 'linux') return;
  // Linux also keeps the last selected text. Older versions of Electron name that clipboard in an argument.
  if (clipboard.selection) clipboard.selection.clear();
  else Reflect.apply(clipboard.clear, clipboard, ['selection']);
}
