export type TextField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_TYPES = ['text', 'search', 'password', 'email', 'tel', 'number', 'url'];

export function isTextField(element: Element | null): element is TextField {
  const isText =
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && TEXT_TYPES.includes(element.type));
  return isText && !element.readOnly && !element.disabled;
}

export const fieldsBeside = (field: TextField): TextField[] => [...(field.form?.elements ?? [])].filter(isTextField);

/** Goes to the form's next line of text, or puts the keyboard away. */
export function moveOn(field: TextField): void {
  const fields = fieldsBeside(field);
  const next = fields[fields.indexOf(field) + 1];
  if (next instanceof HTMLInputElement) next.focus();
  else field.blur();
}
