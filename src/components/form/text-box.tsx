import { TextInput, type TextInputProps } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { type ChangeEvent, memo, type ReactNode } from 'react';
import { isKiosk } from '@/lib/platform/index';
import { type Kind, kindOf } from './input-kinds';

export interface TextBoxProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** Chooses the filter and the on-screen keyboard. */
  kind?: Kind;
  value: string;
  onChange: (value: string) => void;
}

/** A form redraws all its fields as it opens and as it is sent, and Mantine's input is slow to draw. */
const SteadyInput = memo(TextInput);

/** A one-line input outside a form. Its type is always text: email and number inputs have no caret to type at. */
export function TextBox({
  kind = 'text',
  value,
  onChange,
  onBlur,
  autoComplete,
  maxLength,
  ...props
}: TextBoxProps): ReactNode {
  const { keyboard, inputMode, parse } = kindOf(kind);

  function change({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    // The limit comes after the filter: the browser's own would cut the end off a number pasted with spaces.
    const kept = parse(input.value).slice(0, maxLength);
    if (kept !== input.value) {
      const caret = parse(input.value.slice(0, input.selectionEnd ?? undefined)).length;
      // Written here rather than by React, which would throw the caret to the end.
      input.value = kept;
      input.setSelectionRange(caret, caret);
    }
    onChange(kept);
  }

  return (
    <SteadyInput
      type={kind === 'password' ? 'password' : 'text'}
      inputMode={isKiosk ? 'none' : inputMode}
      data-keyboard={keyboard}
      autoComplete={isKiosk ? 'off' : autoComplete}
      spellCheck={false}
      {...props}
      value={value}
      onChange={useCallbackRef(change)}
      onBlur={useCallbackRef(onBlur)}
    />
  );
}
