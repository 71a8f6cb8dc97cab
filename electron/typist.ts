import type { WebContents } from 'electron';
import type { ProviderKey } from '@contract/bridge';
import { sendToPage } from './lockdown';

const KEY_CODES: Record<ProviderKey, number> = { Backspace: 8, Tab: 9, Enter: 13 };
const HOLDS_CARET = { expression: 'document.activeElement !== document.body' };

interface Stroke {
  key: string;
  text?: string;
  windowsVirtualKeyCode?: number;
}

/**
 * Types into a provider's page. A tap on our keyboard takes the window's focus away from that page, so each key is
 * sent straight to the frame that holds the caret. `insertText` would crash a page whose caret is in another site's frame.
 */
export class Typist {
  /** The DevTools sessions of frames from other sites, such as 3-D Secure. An inner frame comes after its outer one. */
  private readonly frames = new Set<string>();
  private queue = Promise.resolve();

  constructor(private readonly page: WebContents) {
    // Otherwise the page would hide its caret, and check a half-typed card number, at every tap.
    const keepFocus = (frame?: string): void =>
      sendToPage(page, 'Emulation.setFocusEmulationEnabled', { enabled: true }, frame);
    page.debugger.on('message', (_event, method, { sessionId = '' }: { sessionId?: string }) => {
      if (method === 'Target.detachedFromTarget') this.frames.delete(sessionId);
      if (method !== 'Target.attachedToTarget') return;
      this.frames.add(sessionId);
      keepFocus(sessionId);
    });
    keepFocus();
  }

  type(text: string): void {
    for (const letter of text) this.enqueue({ key: letter, text: letter });
  }

  press(key: ProviderKey): void {
    this.enqueue({ key, windowsVirtualKeyCode: KEY_CODES[key], ...(key === 'Enter' && { text: '\r' }) });
  }

  private enqueue(stroke: Stroke): void {
    // It fails only when the page has gone in the meantime.
    this.queue = this.queue.then(() => this.strike(stroke)).catch(() => undefined);
  }

  private async frameWithCaret(): Promise<string | undefined> {
    for (const frame of [...this.frames].reverse()) {
      const reply: unknown = await this.page.debugger
        .sendCommand('Runtime.evaluate', HOLDS_CARET, frame)
        .catch(() => null);
      if ((reply as { result?: { value?: unknown } } | null)?.result?.value === true) return frame;
    }
    return undefined;
  }

  private async strike(stroke: Stroke): Promise<void> {
    const { page } = this;
    const { key, text } = stroke;
    const frame = await this.frameWithCaret();
    if (frame === undefined) {
      const keyCode = key === ' ' ? 'Space' : key;
      page.sendInputEvent({ type: 'keyDown', keyCode });
      if (text) page.sendInputEvent({ type: 'char', keyCode: text });
      page.sendInputEvent({ type: 'keyUp', keyCode });
      return;
    }
    sendToPage(page, 'Input.dispatchKeyEvent', { ...stroke, type: text ? 'keyDown' : 'rawKeyDown' }, frame);
    sendToPage(page, 'Input.dispatchKeyEvent', { ...stroke, type: 'keyUp', text: undefined }, frame);
  }
}
