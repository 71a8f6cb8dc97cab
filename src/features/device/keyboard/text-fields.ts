import type { KeyboardLayout } from '@/components/form/input-kinds';
import { fieldsBeside, moveOn, type TextField } from '@/components/form/text-fields';

const BY_INPUT_MODE: Record<string, KeyboardLayout | undefined> = {
  numeric: 'digits',
  decimal: 'decimal',
  tel: 'phone',
  email: 'email',
};

export function layoutOf(field: TextField): KeyboardLayout {
  return (field.dataset.keyboard as KeyboardLayout | undefined) ?? BY_INPUT_MODE[field.inputMode] ?? 'text';
}

/** At the start of each part of a name, and of each sentence. */
export function wantsCapital(field: TextField): boolean {
  const before = field.value.slice(0, field.selectionStart ?? undefined);
  const layout = layoutOf(field);
  return (layout === 'name' && /(^|[ -])$/.test(before)) || (layout === 'text' && /(^|[.!?] )$/.test(before));
}

/** Sends a form of one field, or one whose field says `enterKeyHint="send"`. Otherwise it moves to the next field. */
export function pressEnter(field: TextField): void {
  // A lone comment box is not the whole of its form, and must not place an order.
  const isWholeForm = fieldsBeside(field).length === 1 && field instanceof HTMLInputElement;
  if (field.form && (isWholeForm || field.enterKeyHint === 'send')) return field.form.requestSubmit();
  moveOn(field);
}
