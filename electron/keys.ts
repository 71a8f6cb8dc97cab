import type { Input } from 'electron';
import type { FindCommand } from '@contract/desktop-bridge';

type Keystroke = Pick<Input, 'code' | 'control' | 'alt' | 'meta' | 'shift'>;

const EDITING_SHORTCUT = /^(Key[ACVXZ]|Arrow\w+|Home|End|Backspace|Delete)$/;
const SYSTEM_KEY = /^(F\d+|Browser\w+|Launch\w+|ContextMenu|PrintScreen)$/;

export type BrowserCommand = 'zoomIn' | 'zoomOut' | 'resetZoom' | 'back' | 'forward' | 'reload' | FindCommand;

const BROWSER_KEYS: Record<string, BrowserCommand | undefined> = {
  'Ctrl+Equal': 'zoomIn',
  'Ctrl+NumpadAdd': 'zoomIn',
  'Ctrl+Minus': 'zoomOut',
  'Ctrl+NumpadSubtract': 'zoomOut',
  'Ctrl+Digit0': 'resetZoom',
  'Ctrl+Numpad0': 'resetZoom',
  'Alt+ArrowLeft': 'back',
  'Alt+ArrowRight': 'forward',
  'Ctrl+BracketLeft': 'back',
  'Ctrl+BracketRight': 'forward',
  BrowserBack: 'back',
  BrowserForward: 'forward',
  F5: 'reload',
  'Ctrl+KeyF': 'find',
  'Ctrl+KeyG': 'findNext',
  F3: 'findNext',
};

/** What a browser would do at this key. On a Mac, Command stands for Ctrl, and Alt with an arrow moves by a word. */
export function browserCommandOf(
  { code, control, alt, meta, shift }: Keystroke,
  isMac: boolean,
): BrowserCommand | undefined {
  if (isMac && alt) return undefined;
  const command = BROWSER_KEYS[`${(isMac ? meta : control) ? 'Ctrl+' : ''}${alt ? 'Alt+' : ''}${code}`];
  return shift && command === 'findNext' ? 'findPrevious' : command;
}

/** Whether a kiosk swallows a key. It goes by `code`, since `key` changes with the layout. */
export function isForbiddenKey({ code, control, alt, meta, shift }: Keystroke): boolean {
  if (SYSTEM_KEY.test(code)) return true;
  // Windows reports AltGr, which types letters, as Ctrl with Alt. The staff's own shortcut passes here too.
  if (control && alt) return false;
  if (alt) return true;
  if (!control && !meta) return false;
  return !EDITING_SHORTCUT.test(code) || (shift && code.startsWith('Key'));
}
