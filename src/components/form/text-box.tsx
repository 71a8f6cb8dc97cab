import { TextInput, type TextInputProps } from '@mantine/core';
import type { ChangeEvent, ReactNode } from 'react';
import { isKiosk } from '@/lib/platform/index';
import { caretBefore, kindOf, type Kind } from './input-kinds';

export interface TextBoxProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** Chooses the filter, the mask and the on-screen keyboard. */
  kind?: Kind;
  value: string;
  onChange: (value: string) => void;
}

/** A one-line input outside a form. Its type is always text: email and number inputs have no caret to type at. */
export function TextBox({ kind = 'text', value, onChange, autoComplete, ...props }: TextBoxProps): ReactNode {
  const { keyboard, inputMode, parse, format = (text: string) => text } = kindOf(kind);

  function change({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    const parsed = parse(input.value);
    const shown = format(parsed);
    if (shown !== input.value) {
      const isKept = (character: string): boolean =>
        kind === 'phone' ? /[\d+]/.test(character) : parse(character) !== '';
      const kept = Array.from(input.value.slice(input.selectionEnd ?? input.value.length)).filter(isKept).length;
      const caret = caretBefore(shown, kept, isKept);
      // Written here rather than by React, which would throw the caret to the end.
      input.value = shown;
      input.setSelectionRange(caret, caret);
    }
    onChange(parsed);
  }

  return (
    <TextInput
      type={kind === 'password' ? 'password' : 'text'}
      inputMode={isKiosk ? 'none' : inputMode}
      data-keyboard={keyboard}
      autoComplete={isKiosk ? 'off' : autoComplete}
      spellCheck={false}
      {...props}
      value={format(value)}
      onChange={change}
    />
  );
}
