import { type ReactNode, useEffect, useState } from 'react';
import { LANGUAGES } from '@contract/language';
import type { KeyboardLayout } from '@/components/form/input-kinds';
import { isTextField, type TextField } from '@/components/form/text-fields';
import { Keyboard } from '@/entities/keyboard/keyboard';
import { platform } from '@/lib/platform';
import { useHeightVariable } from '@/lib/use-height-variable';
import { layoutOf, pressEnter, wantsCapital } from './text-fields';

/** Long enough for the tap that took the focus away to land before the page moves. */
const HIDE_DELAY_MS = 150;

interface Typing {
  field: TextField;
  layout: KeyboardLayout;
  wantsCapital: boolean;
}

/** Follows the focused text field. */
function useTyping(): Typing | null {
  const [typing, setTyping] = useState<Typing | null>(null);
  useEffect(() => {
    let hiding: ReturnType<typeof setTimeout> | undefined;
    let isPressed = false;
    function look(event?: Event): void {
      if (event?.type.startsWith('pointer')) isPressed = event.type === 'pointerdown';
      clearTimeout(hiding);
      const field = document.activeElement;
      if (!isTextField(field)) {
        if (!isPressed) hiding = setTimeout(() => setTyping(null), HIDE_DELAY_MS);
        return;
      }
      const next = { field, layout: layoutOf(field), wantsCapital: wantsCapital(field) };
      setTyping((last) => (last?.field === field && last.wantsCapital === next.wantsCapital ? last : next));
    }
    const events = ['focusin', 'focusout', 'input', 'selectionchange', 'pointerdown', 'pointerup', 'pointercancel'];
    for (const type of events) document.addEventListener(type, look);
    look();
    return () => {
      clearTimeout(hiding);
      for (const type of events) document.removeEventListener(type, look);
    };
  }, []);

  const field = typing?.field;
  useEffect(() => {
    if (!field) return undefined;
    // A field that is removed or disabled loses the focus without an event.
    const observer = new MutationObserver(() => {
      if (!field.isConnected || field.disabled) setTyping((last) => (last?.field === field ? null : last));
    });
    observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
    field.scrollIntoView({ block: 'nearest' });
    return () => observer.disconnect();
  }, [field]);
  return typing;
}

/** Edits as a real key would, so the caret, the length limit and React's events all behave. */
function edit(command: 'insertText' | 'delete', text?: string): void {
  platform.idle.touch();
  document.execCommand(command, false, text);
}

/** Serves whichever text field has the focus. `data-keyboard` on the field chooses the layout, and `lang` the letters. */
export function OnScreenKeyboard(): ReactNode {
  const typing = useTyping();
  const measure = useHeightVariable('--keyboard-height');
  if (!typing) return null;
  const { field, layout } = typing;
  return (
    <Keyboard
      key={layout + field.lang}
      alphabet={LANGUAGES.find((language) => language === field.lang)}
      ref={measure}
      layout={layout}
      wantsCapital={typing.wantsCapital}
      onText={(text) => edit('insertText', text)}
      onBackspace={() => edit('delete')}
      onEnter={() => pressEnter(field)}
      onHide={() => field.blur()}
    />
  );
}
