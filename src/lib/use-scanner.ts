import { useEffect, useEffectEvent } from 'react';
import { type FocusedField, ScanListener } from './scan-listener';

const NO_FIELD: FocusedField = { undo() {}, type() {} };

function focusedSelect(select: HTMLSelectElement): FocusedField {
  const { selectedIndex } = select;
  return {
    ...NO_FIELD,
    undo() {
      if (select.selectedIndex === selectedIndex) return;
      select.selectedIndex = selectedIndex;
      select.dispatchEvent(new Event('change', { bubbles: true }));
    },
  };
}

function focusedField(): FocusedField {
  const field = document.activeElement;
  if (field instanceof HTMLSelectElement) return focusedSelect(field);
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return NO_FIELD;
  const { value, selectionStart, selectionEnd, readOnly } = field;
  if (selectionStart === null || readOnly) return NO_FIELD;
  // React would take no notice of a change made through `value`.
  const write = (text: string, from: number, to: number): void => {
    field.setRangeText(text, from, to, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
  };
  return {
    undo() {
      if (field.value !== value) write(value, 0, field.value.length);
      field.setSelectionRange(selectionStart, selectionEnd);
    },
    type: (text) => write(text, field.selectionStart ?? 0, field.selectionEnd ?? 0),
  };
}

const readers = new Set<{ read: (scanned: string) => void; isExclusive: boolean }>();
const listener = new ScanListener(focusedField, (scanned) => {
  const exclusive = [...readers].find(({ isExclusive }) => isExclusive);
  for (const { read } of exclusive ? [exclusive] : readers) read(scanned);
});

function onKey(event: KeyboardEvent): void {
  // Autofill sends a keydown that has no key.
  if (!event.code || !listener.press(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keys that were held back must be in their field before a tap sends its form. */
const onTap = (): void => listener.settle();

/** Calls `onScan` with each text that a USB scanner types. With `isExclusive`, other listeners do not receive it. */
export function useScanner(onScan: (scanned: string) => void, { isExclusive = false } = {}): void {
  const tell = useEffectEvent(onScan);
  useEffect(() => {
    const reader = { read: (scanned: string): void => tell(scanned), isExclusive };
    readers.add(reader);
    addEventListener('keydown', onKey, true);
    addEventListener('pointerdown', onTap, true);
    return () => {
      readers.delete(reader);
      if (readers.size > 0) return;
      removeEventListener('keydown', onKey, true);
      removeEventListener('pointerdown', onTap, true);
    };
  }, [isExclusive]);
}
