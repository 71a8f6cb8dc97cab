import type { Input } from 'electron';

type Keystroke = Pick<Input, 'code' | 'control' | 'alt' | 'meta' | 'shift'>;

const EDITING_SHORTCUT = /^(Key[ACVXZ]|Arrow\w+|Home|End|Backspace|Delete)$/;
const SYSTEM_KEY = /^(F\d+|Browser\w+|Launch\w+|ContextMenu|PrintScreen)$/;

/** Whether a kiosk swallows a key. It goes by `code`, since `key` changes with the layout. */
export function isForbiddenKey({ code, control, alt, meta, shift }: Keystroke): boolean {
  if (SYSTEM_KEY.test(code)) return true;
  // Windows reports AltGr, which types letters, as Ctrl with Alt. The staff's own shortcut passes here too.
  if (control && alt) return false;
  if (alt) return true;
  if (!control && !meta) return false;
  return !EDITING_SHORTCUT.test(code) || (shift && code.startsWith('Key'));
}
