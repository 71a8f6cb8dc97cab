import { type ReactNode, useState } from 'react';
import type { Reading } from '@contract/reading';
import styles from './fields.module.css';
import type { Reader } from './readers';
import { TextBox, type TextBoxProps } from './text-box';

export interface ReadBoxProps<Value> extends Omit<TextBoxProps, 'kind' | 'value' | 'onChange'> {
  reader: Reader<Value>;
  /** The value, or else the text that could not be read. Empty for none. */
  held: Value | string;
  onChange: (held: Value | string, reading: Reading<Value>) => void;
}

const ORDER: TextBoxProps['inputWrapperOrder'] = ['label', 'input', 'description', 'error'];
const LOOK = { root: `${styles.field} ${styles.echoing}`, error: styles.error, description: styles.echo };

/** An input for an amount, a date or a phone. It keeps the text as typed, and shows under it how it was understood. */
export function ReadBox<Value>({ reader, held, onChange, onBlur, error, ...props }: ReadBoxProps<Value>): ReactNode {
  const [last, setLast] = useState<{ text: string; held: Value | string } | null>(null);
  // What is shown is always what will be sent, even if something else has put another value here.
  const text = last?.held === held ? last.text : reader.write(held);
  const { value } = reader.read(text);
  const echo = value === undefined ? undefined : reader.echo(value);

  function change(typed: string): void {
    const reading = reader.read(typed);
    const next = reading.value ?? (typed.trim() === '' ? '' : typed);
    setLast({ text: typed, held: next });
    onChange(next, reading);
  }

  return (
    <TextBox
      kind={reader.kind}
      classNames={LOOK}
      autoComplete="off"
      inputWrapperOrder={ORDER}
      description={!error && echo !== text && echo}
      {...props}
      value={text}
      error={error}
      onChange={change}
      onBlur={(event) => {
        if (value !== undefined) setLast(null);
        onBlur?.(event);
      }}
    />
  );
}
